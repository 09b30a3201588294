import type { Verdict } from '@hearth/agreements-contract';
import {
  answer,
  api,
  Box,
  Button,
  Failure,
  formatMoment,
  Muted,
  Notice,
  Page,
  t,
  useMutation,
  withSearch,
} from '@hearth/web';
import { fileBody, FilePicker } from '@hearth/web/records';
import { linkTo } from '../agreement/paths';

function Result({ name, match }: Verdict & { name: string }) {
  if (!match) {
    return (
      <Notice tone="overdue">
        {t(
          '{{name}} is not a sealed agreement on file. It has been changed or saved anew, or it was downloaded before the agreement was completed.',
          { name },
        )}
      </Notice>
    );
  }
  const { id, providerId, completedAt, ...names } = match;
  const href = withSearch(linkTo('view', id), { provider: providerId });
  return (
    <Notice tone="done" action={<Button href={href}>{t('Open it')}</Button>}>
      {t(
        '{{name}} is exactly the one on file: {{reference}} for {{childName}}, with {{homeName}}, completed {{when}}.',
        { ...names, name, when: formatMoment(completedAt) },
      )}
    </Notice>
  );
}

export function Verify() {
  const {
    mutate,
    variables: file,
    data,
    error,
    isPending,
  } = useMutation({
    mutationFn: async (file: File) =>
      answer(api.POST('/api/agreements/verification', fileBody(file))),
  });
  const check = ([first]: File[]) => first && mutate(first);
  return (
    <Page
      title={t('Check a PDF')}
      lead={t('Learn whether a copy of an agreement is exactly the sealed one on file.')}
    >
      <Box
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          check([...event.dataTransfer.files]);
        }}
        sx={{
          p: { xs: 3, sm: 6 },
          bgcolor: 'background.paper',
          border: '2px dashed',
          borderColor: 'divider',
          borderRadius: 1,
        }}
      >
        <FilePicker
          label={t('PDF')}
          hint={t('Drop it here, or choose it. It is compared and not kept.')}
          accept=".pdf"
          busy={isPending}
          onPick={check}
        />
      </Box>
      {error && <Failure error={error} />}
      {file && data && (
        <>
          <Result {...data} name={file.name} />
          <Muted sx={{ overflowWrap: 'anywhere' }}>SHA-256: {data.sha256}</Muted>
        </>
      )}
    </Page>
  );
}
