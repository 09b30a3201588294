import type { Permission } from '../access/permissions';
import type { ServiceName } from '../common/services';

/** Each kind of to-do, the service that derives it, and who may see it. */
export const todoKinds = {
  requests: { label: 'Requests', service: 'provider-records', permission: 'records:read' },
  licenses: { label: 'Licenses', service: 'provider-records', permission: 'records:read' },
  training: { label: 'Training', service: 'provider-records', permission: 'records:read' },
} as const satisfies Record<
  string,
  { label: string; service: ServiceName; permission: Permission }
>;

export type TodoKind = keyof typeof todoKinds;
export const todoKindNames = Object.keys(todoKinds) as TodoKind[];
