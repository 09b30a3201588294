import { verbatim } from '@hearth/contracts';
import { checks, publishedMembers, READ_CHECKS } from '@hearth/provider-records-contract';
import { wordingOf } from '@hearth/server/agency';
import { isNull, lookUp, pick, select, startOfDay } from '@hearth/server/database';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { checkRows } from '../own-rows';

export const checkTimeline = timelineSource({
  kind: 'licensing',
  about: 'home',
  permission: READ_CHECKS,
  rows(_viewer: Viewer, { timeZone }: TimelineSubject) {
    const check = checkRows();
    return select({
      ...pick(check, 'id', 'providerId', 'outcome'),
      what: wordingOf(check.typeId).$notNull(),
      member: lookUp(publishedMembers, 'name', check.memberId),
      at: startOfDay(check.date, timeZone),
    })
      .from(check)
      .where(isNull(check.voidReason));
  },
  describe: ({ what, outcome, member }) => ({
    title: { text: '{{what, term}}: {{status, lower}}', values: { what, status: outcome } },
    detail: member ? verbatim(member) : undefined,
    link: checks.path,
  }),
});
