import {
  dateIn,
  READ_CHILDREN,
  timelineKindNames,
  timelineKinds,
  type TimelineKind,
} from '@hearth/contracts';
import {
  Button,
  Card,
  Empty,
  Loaded,
  Part,
  readNow,
  Rows,
  t,
  useCaller,
  useCan,
  useToday,
  useUrlState,
} from '@hearth/web';
import { Chooser, Unavailable, useOwner } from '@hearth/web/records';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Entry } from './Entry';

const PAGE_SIZE = 10;

const ofHomeAlone: TimelineKind[] = ['payments', 'training', 'licensing'];
const ofChildren: TimelineKind[] = ['placements', 'visits', 'notes', 'forms', 'medication'];

function useEntries(childId: string | undefined, kind: TimelineKind | undefined) {
  const providerId = useOwner().homeId ?? '';
  return useInfiniteQuery({
    queryKey: ['timeline', childId ?? providerId, kind],
    initialPageParam: undefined as string | undefined,
    queryFn({ pageParam: before }) {
      const query = { kind, before, pageSize: before ? 3 * PAGE_SIZE : PAGE_SIZE };
      return childId
        ? readNow('/api/child/{childId}/timeline', { path: { childId }, query })
        : readNow('/api/providers/{providerId}/timeline', { path: { providerId }, query });
    },
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => ({
      items: pages.flatMap(({ items }) => items),
      unavailable: pages.flatMap(({ unavailable }) => unavailable),
    }),
  });
}

/** What has happened in the chosen home, or to one child, the newest first. */
export function Timeline({ childId }: { childId?: string }) {
  const { oneOf, change } = useUrlState();
  const seesChildren = useCan(READ_CHILDREN);
  const leftOut = childId ? ofHomeAlone : seesChildren ? [] : ofChildren;
  const kinds = timelineKindNames.filter((name) => !leftOut.includes(name));
  const kind = oneOf('show', kinds);
  const entries = useEntries(childId, kind);
  const [homeToday, agencyToday] = [useToday(), dateIn(useCaller().agencyZone)];
  const filter = (
    <Chooser
      label={t('Kind of entry')}
      value={kind ?? ''}
      options={[
        { value: '', label: t('All kinds') },
        ...kinds.map((value) => ({ value, label: t(timelineKinds[value]) })),
      ]}
      onChoose={(show) => change({ show }, { replace: true })}
    />
  );
  return (
    <Part title={t('Timeline')} actions={filter}>
      <Loaded query={entries}>
        {(list) => (
          <>
            <Unavailable list={list} />
            {list.items.length > 0 && (
              <Card flush>
                <Rows>
                  {list.items.map((entry) => (
                    <Entry
                      key={entry.id}
                      entry={entry}
                      today={childId ? agencyToday : homeToday}
                      namesHome={Boolean(childId)}
                    />
                  ))}
                </Rows>
              </Card>
            )}
            {list.items.length + list.unavailable.length === 0 && (
              <Empty title={t('Nothing here yet')}>
                {kind
                  ? t('Choose another kind, or all kinds.')
                  : t('What happens will appear here, the newest first.')}
              </Empty>
            )}
            {entries.hasNextPage && (
              <Button
                variant="outlined"
                loading={entries.isFetchingNextPage}
                onClick={() => void entries.fetchNextPage()}
              >
                {t('Show earlier')}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Part>
  );
}
