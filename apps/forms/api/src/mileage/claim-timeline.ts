import { formatCents } from '@hearth/contracts';
import { claimLabels, claimReference, formPaths } from '@hearth/forms-contract';
import { is, pick, rowsOf, select } from '@hearth/server/database';
import { timelineSource } from '@hearth/server/timeline';
import { sql } from 'kysely';
import { ClaimStep, StoredClaim } from './entities';

export const claimTimeline = timelineSource({
  kind: 'payments',
  about: 'home',
  rows() {
    const [claim, step] = [rowsOf(StoredClaim), rowsOf(ClaimStep)];
    return select({
      // So that steps of one instant keep their order.
      id: sql<string>`lpad(${step.id}::text, 10, '0')`,
      ...pick(step, 'claimId', 'status', 'at'),
      ...pick(claim, 'providerId', 'number', 'total'),
    })
      .from(claim, step)
      .where(is(step.claimId, claim.id));
  },
  describe: ({ claimId, status, number, total }) => ({
    title: { text: 'Mileage: {{status, term}}', values: { status: claimLabels[status] } },
    detail: {
      text: '{{reference}}, {{total}}',
      values: { reference: claimReference(number), total: formatCents(total) },
    },
    link: `${formPaths.claim}?id=${claimId}`,
  }),
});
