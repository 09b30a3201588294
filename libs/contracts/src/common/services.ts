/** The domains that have a service under /api/NAME and a remote under /remotes/NAME. */
export const serviceNames = ['provider-records'] as const;
export type ServiceName = (typeof serviceNames)[number];
