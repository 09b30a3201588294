import type { DomainName } from '../domain/routes';

/** What one part of the portal tells others, through the outbox. */
export interface PortalEvent<Data> {
  name: string;
  subscribers: readonly DomainName[];
  /** Only its type is there. */
  data?: Data;
}

export type DataOf<Told extends PortalEvent<unknown>> = NonNullable<Told['data']>;

export const defineEvent = <Data>(
  name: string,
  subscribers: readonly DomainName[],
): PortalEvent<Data> => ({ name, subscribers });
