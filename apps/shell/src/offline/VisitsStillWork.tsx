import { formPaths, RECORD_VISITS } from '@hearth/forms-contract';
import { Box, Button, Notice, signal, t, useCan, useLocation } from '@hearth/web';

const forms: string[] = [formPaths.recordVisit, formPaths.addNote];

/** With no signal, leads a worker to the one thing that still works. */
export function VisitsStillWork() {
  const [records, hasSignal] = [useCan(RECORD_VISITS), signal.useValue()];
  if (forms.includes(useLocation().pathname) || hasSignal || !records) return null;
  return (
    <Box sx={{ mb: 2 }}>
      <Notice
        tone="waiting"
        action={<Button href={formPaths.recordVisit}>{t('Record a visit')}</Button>}
      >
        {t('With no signal, you can still write a visit or a note.')}
      </Notice>
    </Box>
  );
}
