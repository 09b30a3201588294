import { phrased, type FileSummary } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useMutation } from '@tanstack/react-query';
import { useController, useFormContext } from 'react-hook-form';
import { answer, call, isRefusal, Refusal } from '../api/client';
import { FilePicker } from '../files/FilePicker';
import { fileBody } from '../files/file-body';
import { t, tell } from '../language/translate';
import { Unseen } from '../ui/Card';
import type { Labeling } from '../ui/inputs';
import { explain } from '../ui/states';
import { usePlace } from './place';

export const UPLOADING = ['upload'];

const kinds = {
  any: {
    accept: 'image/*,.heic,.heif,.pdf,.doc,.docx,.xls,.xlsx,.odt,.ods,.rtf,.txt',
    hint: 'A photo, a scan, a PDF, or a Word, Excel or text file, up to 25 MB.',
  },
  picture: { accept: 'image/*,.heic,.heif', hint: 'A photo, up to 25 MB.' },
  pdf: { accept: '.pdf', hint: 'A PDF, up to 25 MB.' },
};

async function send(place: string, file: File, only: keyof typeof kinds) {
  const stored = await answer(call<FileSummary>('post', `${place}/files`, fileBody(file)));
  // The server names a file by its content.
  if (only === 'picture' && !stored.name.endsWith('.jpg'))
    throw new Refusal(415, 'This is a document, or has several pages. Choose a photo.');
  if (only === 'pdf' && !stored.name.endsWith('.pdf')) throw new Refusal(415, 'Choose a PDF');
  return stored;
}

type WithFiles = Record<string, FileSummary[]>;

interface FilesControlProps extends Labeling {
  name: string;
  only?: keyof typeof kinds;
  /** With a limit of one, a new file takes the old one's place. */
  max: number;
}

/** Uploads each file as it is chosen, so that a refusal comes early and costs nothing typed. */
export function FilesControl({ name, only = 'any', max, ...labeling }: FilesControlProps) {
  const place = usePlace();
  const { getValues } = useFormContext<WithFiles>();
  const { field, fieldState } = useController<WithFiles>({ name });
  const { value: attached, onChange, ref } = field;

  const upload = useMutation({
    mutationKey: UPLOADING,
    async mutationFn(files: File[]) {
      const staying = () => (max === 1 ? [] : getValues(name));
      if (staying().length + files.length > max) {
        throw new Refusal(400, phrased('Attach at most {{max}} files', { max }));
      }
      const refusals = [];
      for (const file of files) {
        try {
          const stored = await send(place, file, only);
          onChange([...staying(), stored]);
        } catch (error) {
          // One that is refused does not keep the others back.
          if (files.length === 1 || !(isRefusal(error, 413) || isRefusal(error, 415))) throw error;
          refusals.push(`${file.name}: ${explain(error)}`);
        }
      }
      if (refusals.length > 0)
        throw new Refusal(415, phrased('{{told}}', { told: refusals.join('\n') }));
    },
  });

  const { error } = fieldState;
  return (
    <div style={{ whiteSpace: 'pre-line' }}>
      <FilePicker
        {...labeling}
        hint={labeling.hint ?? t(kinds[only].hint)}
        error={upload.error ? explain(upload.error) : error?.message && tell(error)}
        accept={kinds[only].accept}
        multiple={max > 1}
        busy={upload.isPending}
        inputRef={ref}
        onPick={upload.mutate}
      />
      <div aria-live="polite">
        {attached.map((file) => (
          <Stack key={file.id} direction="row" spacing={1} sx={{ alignItems: 'center' }}>
            <Typography sx={{ minWidth: 0 }}>{file.name}</Typography>
            <Button
              sx={{ flex: 'none' }}
              onClick={() => onChange(attached.filter(({ id }) => id !== file.id))}
            >
              {t('Remove')}
              <Unseen> {file.name}</Unseen>
            </Button>
          </Stack>
        ))}
      </div>
    </div>
  );
}
