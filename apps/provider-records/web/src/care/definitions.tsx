import {
  announce,
  answer,
  api,
  Button,
  Card,
  explain,
  Icon,
  refreshAll,
  t,
  Unseen,
  useMutation,
  useRead,
} from '@hearth/web';
import { fileBody, FilePicker } from '@hearth/web/records';
import { mdiOpenInNew } from '@mdi/js';

const FILE = '/api/provider-records/level-of-care-definitions/file';

const useDefinitions = () => useRead('/api/provider-records/level-of-care-definitions').data?.file;

export function DefinitionsButton() {
  if (!useDefinitions()) return null;
  return (
    <Button variant="outlined" href={FILE} target="_blank" endIcon={<Icon path={mdiOpenInNew} />}>
      {t('Level of care definition')}
      <Unseen> {t('(PDF, opens in a new tab)')}</Unseen>
    </Button>
  );
}

export function DefinitionsUpload() {
  const current = useDefinitions();
  const upload = useMutation({
    mutationFn: async (file: File) => answer(api.PUT(FILE, fileBody(file))),
    onSuccess() {
      announce(t('Changes saved'));
      return refreshAll();
    },
  });
  return (
    <Card>
      <FilePicker
        label={t('Definitions for all homes')}
        hint={
          current
            ? t('A new PDF replaces {{name}}.', { name: current.name })
            : t('Upload a PDF, and every home gets a button that opens it.')
        }
        error={upload.error ? explain(upload.error) : undefined}
        accept=".pdf"
        busy={upload.isPending}
        onPick={([file]) => file && upload.mutate(file)}
      />
    </Card>
  );
}
