import type { TemplateChange, TemplatePreview } from '@hearth/provider-records-contract';
import {
  answer,
  api,
  Box,
  Button,
  Failure,
  Inline,
  Loaded,
  Muted,
  Notice,
  t,
  Typography,
  useQuery,
} from '@hearth/web';
import { Facts, Sheet } from '@hearth/web/records';
import { useId, type ReactNode } from 'react';
import { SAMPLE, stateName, TEMPLATE, UnpublishedForms } from './parts';

const totals = [
  ['homes', 'Homes that have a list'],
  ['missing', 'Items missing'],
  ['lapsed', 'Items lapsed'],
  ['expiring', 'Items expiring within 60 days'],
] as const;

const table = {
  borderCollapse: 'collapse',
  '& caption': { textAlign: 'left', fontWeight: 600 },
  '& tbody tr': { borderTop: 1, borderColor: 'divider' },
  '& tr > *': { py: 1, pl: 2, textAlign: 'right' },
  '& tbody th': { pl: 0, textAlign: 'left', fontWeight: 400 },
};

const Counts = ({ state, preview }: { state: string; preview: TemplatePreview }) => (
  <>
    <Box component="table" sx={table}>
      <caption>{t('All homes in {{state}}', { state: stateName(state) })}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">{t('Now')}</th>
          <th scope="col">{t('Afterward')}</th>
        </tr>
      </thead>
      <tbody>
        {totals.map(([name, label]) => (
          <tr key={name}>
            <th scope="row">{t(label)}</th>
            <td>{preview.before[name]}</td>
            <td>{preview.after[name]}</td>
          </tr>
        ))}
      </tbody>
    </Box>
    <Facts
      facts={[
        { label: t('Renewals that will open'), value: preview.renewals },
        { label: t('Applications that will open'), value: preview.applications },
        { label: t('Families that will see a to-do'), value: preview.families },
      ]}
    />
    <Typography>
      {t('No mail goes out for what is already past. Notices begin with the dates still to come.')}
    </Typography>
    {preview.after.missing > preview.before.missing && (
      <Muted>
        {t(
          'If you have these checks on file, import them first, so that no family is asked again.',
        )}
      </Muted>
    )}
    <UnpublishedForms forms={preview.unpublishedForms} />
  </>
);

interface PreviewProps {
  id: string;
  state: string;
  body: TemplateChange;
  onClose: () => void;
  /** For a form, which shows at its fields why the change cannot be made. */
  onRefused?: (error: unknown) => void;
  /** The button that makes the change. */
  children: ReactNode;
}

export function Preview({ id, state, body, onClose, onRefused, children }: PreviewProps) {
  const preview = useQuery({
    queryKey: ['preview', useId()],
    queryFn: () =>
      answer(api.POST(`${TEMPLATE}/preview`, { params: { path: { id } }, body })).catch(
        (error: unknown) => {
          onRefused?.(error);
          throw error;
        },
      ),
    // It is long work in a large agency, and so is not done again when the screen is refreshed.
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  return (
    <Sheet title={t('What this will raise')} onClose={onClose}>
      {body.sample && <Notice tone="waiting">{t(SAMPLE)}</Notice>}
      {preview.isPending && (
        <Muted>
          {t("Working out each home's list. With thousands of homes, this can take a minute.")}
        </Muted>
      )}
      {preview.error ? (
        <Failure error={preview.error} />
      ) : (
        <Loaded query={preview}>{(counts) => <Counts state={state} preview={counts} />}</Loaded>
      )}
      <Inline>
        {preview.data && children}
        <Button variant="outlined" onClick={onClose}>
          {t('Cancel')}
        </Button>
      </Inline>
    </Sheet>
  );
}
