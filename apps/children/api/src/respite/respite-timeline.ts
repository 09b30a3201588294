import { and, exists, is, pick, rowsOf, select } from '@hearth/server/database';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { requestInReach } from './request-state';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';
import { requestLink } from './tell-of-request';

export const respiteTimeline = timelineSource({
  kind: 'placements',
  about: 'case',
  rows({ reach }: Viewer, { childId }: TimelineSubject) {
    const [request, named] = [rowsOf(StoredRespiteRequest), rowsOf(RespiteChild)];
    const forChild = (id: string) =>
      select()
        .from(named)
        .where(and(is(named.requestId, request.id), is(named.childId, id)));
    return select({
      ...pick(request, 'id', 'providerId', 'beginDate', 'endDate'),
      childId: sql<string | null>`${childId ?? null}::uuid`,
      at: request.askedAt,
    })
      .from(request)
      .where(and(requestInReach(reach, request), childId && exists(forChild(childId))));
  },
  describe: ({ id, beginDate, endDate }) => ({
    title: { text: 'The family asked for respite' },
    detail: { text: '{{beginDate, day}} to {{endDate, day}}', values: { beginDate, endDate } },
    link: requestLink(id),
  }),
});
