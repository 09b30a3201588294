import type { ItemStatus, Saved } from '@hearth/content-management-contract';
import { stateNames } from '@hearth/contracts';
import { Inline, Status, t, type Tone } from '@hearth/web';

const statuses: Record<ItemStatus, [Tone, string]> = {
  draft: ['waiting', 'Draft'],
  scheduled: ['neutral', 'Scheduled'],
  active: ['done', 'Active'],
  expired: ['past', 'Expired'],
};

export function Standing({ item }: { item: Pick<Saved, 'status'> & Partial<Saved> }) {
  const [tone, label] = statuses[item.status];
  return (
    <Inline as="span" sx={{ display: 'inline-flex', gap: 0.5 }}>
      <Status tone={tone}>{t(label)}</Status>
      {item.nextBeginDate && (
        <Status tone="neutral">
          {t('Changes on {{date, day}}', { date: item.nextBeginDate })}
        </Status>
      )}
      {item.liveVersion && (item.nextVersion ?? item.liveVersion) !== item.version && (
        <Status tone="waiting">{t('Newer draft')}</Status>
      )}
      {Boolean(item.outdatedSpanish?.length) && (
        <Status tone="waiting">{t('Spanish to check')}</Status>
      )}
    </Inline>
  );
}

export function audienceOf({ isPublic, visitorsOnly, states, homeTypes }: Saved): string {
  const who = visitorsOnly ? 'Visitors only' : isPublic ? 'Public' : 'Logged in';
  return [who, ...(states ?? []).map((state) => stateNames[state]), ...(homeTypes ?? [])]
    .map((words) => t(words))
    .join(', ');
}
