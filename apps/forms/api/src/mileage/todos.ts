import { formatCents } from '@hearth/contracts';
import {
  APPROVE_MILEAGE,
  claimReference,
  formKinds,
  formPaths,
  PAY_MILEAGE,
  type ClaimStatus,
} from '@hearth/forms-contract';
import { and, is, pick, rowsOf, select } from '@hearth/server/database';
import { todoSource, type TodoSource, type Viewer } from '@hearth/server/todos';
import { StoredClaim } from './entities';
import { claimInReach, reachOfPayments } from './riders';

const waiting = (
  status: ClaimStatus,
  text: string,
  link = (id: string) => `${formKinds.mileage.paths.print}?id=${id}`,
) =>
  todoSource({
    kind: 'mileage',
    about: 'home',
    only: status === 'returned' ? 'family' : 'staff',
    rows(_: unknown, viewer: Viewer) {
      const claim = rowsOf(StoredClaim);
      return select({ ...pick(claim, 'id', 'providerId', 'number', 'total'), at: claim.movedAt })
        .from(claim)
        .where(
          and(
            is(claim.status, status),
            claimInReach(reachOfPayments({ caller: viewer, reach: viewer.reach }), claim),
          ),
        );
    },
    describe: ({ id, number, total }) => ({
      title: { text, values: { reference: claimReference(number) } },
      detail: { text: '{{total}}', values: { total: formatCents(total) } },
      clock: 'waiting',
      link: link(id),
    }),
  });

const ofContracts = { permission: PAY_MILEAGE, ofAllHomes: true } as const;

export const claimTodos: TodoSource[] = [
  waiting('returned', 'Revise mileage claim {{reference}}'),
  { ...waiting('submitted', 'Approve mileage claim {{reference}}'), permission: APPROVE_MILEAGE },
  { ...waiting('field-approved', 'Give the second approval to {{reference}}'), ...ofContracts },
  {
    ...waiting('approved', 'Pay mileage claim {{reference}}', () => formPaths.payMileage),
    ...ofContracts,
  },
];
