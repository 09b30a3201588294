import { MATCH_HOMES } from '@hearth/children-contract';
import { and, compare, is, pick, plusDays, rowsOf, select, TODAY } from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { isPartlyBooked, requestInReach, requestState } from './request-state';
import { StoredRespiteRequest } from './respite.entities';
import { requestLink } from './tell-of-request';

/** While an offer is open for it, the offer is the to-do. */
export const respiteTodos = todoSource({
  kind: 'offers',
  about: 'home',
  weighsCases: true,
  only: 'staff',
  permission: MATCH_HOMES,
  rows(_audience, { reach }) {
    const request = rowsOf(StoredRespiteRequest);
    return select({
      ...pick(request, 'id', 'providerId', 'beginDate', 'endDate'),
      at: request.askedAt,
      partly: isPartlyBooked(request),
    })
      .from(request)
      .where(
        and(
          compare(request.endDate, '>=', plusDays(TODAY, -1)),
          is(requestState(request), 'asked'),
          requestInReach(reach, request),
        ),
      );
  },
  describe: ({ id, providerId, beginDate, endDate, partly }) => ({
    title: partly
      ? { text: 'A respite is booked for only part of the days' }
      : { text: 'A family asks for respite' },
    detail: { text: '{{beginDate, day}} to {{endDate, day}}', values: { beginDate, endDate } },
    clock: 'waiting',
    link: `${requestLink(id)}&provider=${providerId}`,
  }),
});
