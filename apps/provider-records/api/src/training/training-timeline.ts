import { homePaths, publishedMembers, training } from '@hearth/provider-records-contract';
import { isNull, lookUp, pick, select, startOfDay } from '@hearth/server/database';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { ownRows } from '../own-rows';

export const trainingTimeline = timelineSource({
  kind: 'training',
  about: 'home',
  rows(_viewer: Viewer, { timeZone }: TimelineSubject) {
    const row = ownRows(training);
    return select({
      ...pick(row, 'id', 'providerId', 'name', 'units'),
      member: lookUp(publishedMembers, 'name', row.memberId),
      at: startOfDay(row.date, timeZone),
    })
      .from(row)
      .where(isNull(row.voidReason));
  },
  describe: ({ member, name: title, units: hours }) => ({
    title: member
      ? { text: '{{name}} took a training', values: { name: member } }
      : { text: 'A training was taken' },
    detail: {
      text: hours === 1 ? '{{title}}, 1 hour' : '{{title}}, {{hours}} hours',
      values: { title, hours },
    },
    link: homePaths.training,
  }),
});
