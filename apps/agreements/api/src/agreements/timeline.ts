import { agreementPaths, agreementReference, stepLabels } from '@hearth/agreements-contract';
import { publishedPlacements } from '@hearth/children-contract';
import { and, compare, is, lookUp, pick, rowsOf, select } from '@hearth/server/database';
import { timelineSource } from '@hearth/server/timeline';
import { sql } from 'kysely';
import { Step, StoredAgreement } from './entities';

export const agreementTimeline = timelineSource({
  kind: 'forms',
  about: 'case',
  rows() {
    const [agreement, step] = [rowsOf(StoredAgreement), rowsOf(Step)];
    return select({
      // So that steps of one instant keep their order.
      id: sql<string>`lpad(${step.number}::text, 10, '0')`,
      ...pick(step, 'agreementId', 'at'),
      ...pick(agreement, 'providerId', 'childId', 'number'),
      step: step.kind,
    })
      .from(agreement, step)
      .where(
        and(
          is(step.agreementId, agreement.id),
          compare(step.kind, '<>', 'view'),
          is(lookUp(publishedPlacements, 'mistaken', agreement.placementId), false),
        ),
      );
  },
  describe: ({ agreementId, number, step, childName }) => ({
    title: {
      text: 'Agreement {{reference}}: {{status, lower}}',
      values: { reference: agreementReference(number), status: stepLabels[step] },
    },
    detail: { text: 'For {{child}}', values: { child: childName } },
    link: `${agreementPaths.view}?id=${agreementId}`,
  }),
});
