import { formatCents } from '@hearth/contracts';
import {
  APPROVE_MILEAGE,
  claimReference,
  formKinds,
  formPaths,
  PAY_MILEAGE,
  type ClaimStatus,
} from '@hearth/forms-contract';
import { is, pick, rowsOf, select } from '@hearth/server/database';
import { todoSource, type TodoSource } from '@hearth/server/todos';
import { StoredClaim } from './entities';

const waiting = (
  status: ClaimStatus,
  text: string,
  link = (id: string) => `${formKinds.mileage.paths.print}?id=${id}`,
) =>
  todoSource({
    kind: 'mileage',
    about: 'home',
    only: status === 'returned' ? 'family' : 'staff',
    rows() {
      const claim = rowsOf(StoredClaim);
      return select({ ...pick(claim, 'id', 'providerId', 'number', 'total'), at: claim.movedAt })
        .from(claim)
        .where(is(claim.status, status));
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
