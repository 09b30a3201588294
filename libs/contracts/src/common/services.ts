import { READ_CHILDREN, READ_RECORDS, type Permission } from '../access/permissions';

/** The domains that have a service under /api/NAME and a remote under /remotes/NAME. */
export const serviceNames = [
  'provider-records',
  'children',
  'forms',
  'agreements',
  'content-management',
] as const;
export type ServiceName = (typeof serviceNames)[number];

/** The services that keep requests and to-dos, and what it takes to read each one's. */
export const deskReaders = {
  'provider-records': READ_RECORDS,
  children: READ_CHILDREN,
  forms: READ_RECORDS,
  agreements: READ_CHILDREN,
} as const satisfies Partial<Record<ServiceName, Permission>>;
export type DeskName = keyof typeof deskReaders;
export const deskNames = Object.keys(deskReaders) as DeskName[];
