import { commonPaths, counted, isFamily } from '@hearth/contracts';
import { readQuery, Status, t, Unseen, useCaller, useQuery } from '@hearth/web';

/** A notice has it read again at once, so this is for what sends none. */
const EVERY_MS = 60_000;

const query = { show: 'unread', pageSize: 1 } as const;

/** How many conversations have something new: a family's, or those of a worker's own homes. */
export function UnreadCount() {
  const { providerId } = useCaller();
  const ofHome = useQuery({
    ...readQuery('/api/providers/{providerId}/conversations', {
      path: { providerId: providerId ?? '' },
      query,
    }),
    enabled: providerId !== null,
    refetchInterval: EVERY_MS,
  });
  const ofStaff = useQuery({
    ...readQuery('/api/conversations', { query }),
    enabled: providerId === null,
    refetchInterval: EVERY_MS,
  });
  const { total = 0, more = false } = ofHome.data ?? ofStaff.data ?? {};
  return (
    total > 0 && (
      <Status tone="waiting">
        {counted(total, more)} <Unseen>{t('unread')}</Unseen>
      </Status>
    )
  );
}

/** The link that the count stands beside. */
export const useUnreadPath = () =>
  isFamily(useCaller()) ? commonPaths.requests : commonPaths.conversations;
