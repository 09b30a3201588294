import { joinNames } from '@hearth/contracts';
import { formPaths, type VisitOwed } from '@hearth/forms-contract';
import {
  Box,
  ButtonBase,
  formatDay,
  Muted,
  Status,
  t,
  Typography,
  useHomeId,
  useRead,
  withSearch,
} from '@hearth/web';

/** One who has only just come is not yet owed a visit, and holds nobody else back. */
function soonest(owed: VisitOwed[]) {
  const [first] = owed.map(({ dueDate }) => dueDate).sort();
  return owed.filter(({ dueDate }) => dueDate === first);
}

export function VisitStanding({ childId }: { childId?: string }) {
  const providerId = useHomeId();
  const { data } = useRead('/api/forms/providers/{providerId}/visits-owed', {
    path: { providerId },
  });
  const owed = soonest((data?.items ?? []).filter((one) => !childId || one.childId === childId));
  const [first] = owed;
  if (!first) return null;

  const unseen = owed.filter(({ seenOn }) => !seenOn);
  const names = unseen.flatMap(({ childName }) => childName ?? []);
  const seenOn = owed
    .flatMap((one) => one.seenOn ?? [])
    .sort()
    .at(-1);
  const values = { date: formatDay(first.dueDate), names: joinNames(names) };
  const due =
    seenOn && names.length > 0
      ? t('Still to see by {{date}}: {{names}}', values)
      : t('Due by {{date}}', values);
  return (
    <li>
      <ButtonBase
        href={withSearch(formPaths.visits, { provider: providerId, child: childId })}
        sx={{ width: '100%', gap: 1.5, px: 2, py: 1.5, '&:hover': { bgcolor: 'action.hover' } }}
      >
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography sx={{ fontWeight: 600 }}>
            {first.months === 1 ? t('Monthly visit') : t('Visit')}
          </Typography>
          <Muted>
            {unseen.length === 0 && seenOn
              ? t('Made on {{date}}', { date: formatDay(seenOn) })
              : due}
          </Muted>
        </Box>
        {unseen.length === 0 ? (
          <Status tone="done">{t('Done', { context: 'visit' })}</Status>
        ) : unseen.some(({ missed }) => missed) ? (
          <Status tone="overdue">{t('Last one missed')}</Status>
        ) : (
          <Status tone="waiting">{t('Not yet')}</Status>
        )}
      </ButtonBase>
    </li>
  );
}
