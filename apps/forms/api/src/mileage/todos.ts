import { formatCents } from '@hearth/contracts';
import {
  APPROVE_MILEAGE,
  claimReference,
  formKinds,
  formPaths,
  PAY_MILEAGE,
  type ClaimStatus,
} from '@hearth/forms-contract';
import type { TodoSource } from '@hearth/server/todos';

type Source = TodoSource<{ id: string; number: number; total: number }>;

const waiting = (
  status: ClaimStatus,
  text: string,
  link = (id: string) => `${formKinds.mileage.paths.print}?id=${id}`,
  more = 'true',
): Source => ({
  kind: 'mileage',
  only: status === 'returned' ? 'family' : 'staff',
  sql: () =>
    `SELECT id, provider_id, moved_at AS at, number, total FROM forms.claims WHERE status = '${status}' AND ${more}`,
  describe: ({ id, number, total }) => ({
    title: { text, values: { reference: claimReference(number) } },
    detail: { text: '{{total}}', values: { total: formatCents(total) } },
    clock: 'waiting',
    link: link(id),
  }),
});

const ofContracts = { permission: PAY_MILEAGE, ofAllHomes: true } as const;

export const claimTodos: Source[] = [
  waiting('returned', 'Revise mileage claim {{reference}}'),
  { ...waiting('submitted', 'Approve mileage claim {{reference}}'), permission: APPROVE_MILEAGE },
  { ...waiting('field-approved', 'Give the second approval to {{reference}}'), ...ofContracts },
  {
    ...waiting('approved', 'Pay mileage claim {{reference}}', () => formPaths.payMileage),
    ...ofContracts,
  },
];
