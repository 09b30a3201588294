import {
  applicationStates,
  homePaths,
  purposes,
  READ_CHECKS,
} from '@hearth/provider-records-contract';
import { known } from '@hearth/server/access';
import { is, lookUp, pick, rowsOf, select } from '@hearth/server/database';
import { timelineSource } from '@hearth/server/timeline';
import { ApplicationStep, StoredApplication } from './entities';

export const applicationTimeline = timelineSource({
  kind: 'licensing',
  about: 'home',
  permission: READ_CHECKS,
  rows() {
    const [application, step] = [rowsOf(StoredApplication), rowsOf(ApplicationStep)];
    return select({
      ...pick(step, 'id', 'status', 'at'),
      ...pick(application, 'providerId', 'purpose'),
      name: lookUp(known.actors.answer, 'name', step.actorId),
    })
      .from(application, step)
      .where(is(step.applicationId, application.id));
  },
  describe: ({ purpose, status, name }) => ({
    title: {
      text: '{{what, term}}: {{status, lower}}',
      values: { what: purposes[purpose], status: applicationStates[status] },
    },
    detail: name ? { text: 'By {{name}}', values: { name } } : undefined,
    link: homePaths.checklist,
  }),
});
