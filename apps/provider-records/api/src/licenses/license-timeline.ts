import { homePaths, licenses } from '@hearth/provider-records-contract';
import { isAmong, pick, select, startOfDay } from '@hearth/server/database';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { ownRows } from '../own-rows';

export const licenseTimeline = timelineSource({
  kind: 'licensing',
  about: 'home',
  rows(_viewer: Viewer, { timeZone }: TimelineSubject) {
    const license = ownRows(licenses);
    return select({
      ...pick(license, 'id', 'providerId', 'number', 'status'),
      at: startOfDay(license.beginDate, timeZone),
    })
      .from(license)
      .where(isAmong(license.status, ['Active', 'Provisional', 'Expired', 'Suspended']));
  },
  describe: ({ number, status }) => ({
    title: { text: 'License {{number}} began', values: { number } },
    detail: { text: 'Now: {{status, term}}', values: { status } },
    link: homePaths.licensing,
  }),
});
