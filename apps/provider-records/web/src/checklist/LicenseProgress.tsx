import { homePaths, isUnderWay } from '@hearth/provider-records-contract';
import { Button, Card, Muted, t, Typography, useCaller, useHome } from '@hearth/web';
import { Bar } from '@hearth/web/records';
import { byTurn, progressWords } from './turns';
import { useChecklist } from './use-checklist';

/** The way to a family's checklist, while they apply or something on it waits for them. */
export function LicenseProgress() {
  const isUnlicensed = useHome().data?.license === null;
  const { items = [], applications = [] } = useChecklist().data ?? {};
  const turns = byTurn(items, useCaller().memberId);
  const application = applications.find(isUnderWay);
  const hasNews = !application && isUnlicensed && applications.length > 0;
  const isHeld = application?.status === 'on-hold';
  if (!application && !hasNews && turns.mine.length === 0) return null;
  return (
    <Card>
      <Typography variant="h2">{t('Your license')}</Typography>
      {hasNews && <Muted>{t('There is news about your application')}</Muted>}
      {isHeld && <Muted>{t('Your application is on hold')}</Muted>}
      {items.length > 0 && !isHeld && (
        <>
          <Muted>{progressWords(turns)}</Muted>
          <Bar share={turns.done.length / items.length} />
        </>
      )}
      <Button
        fullWidth
        variant={turns.mine.length > 0 ? 'contained' : 'outlined'}
        href={homePaths.checklist}
        sx={{ mt: 1 }}
      >
        {t('Open your checklist')}
      </Button>
    </Card>
  );
}
