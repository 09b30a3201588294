import type { ServiceName } from '../common/services';

/** What one part of the portal tells others, through the outbox. */
export interface PortalEvent<Data> {
  name: string;
  subscribers: readonly ServiceName[];
  /** Only its type is there. */
  data?: Data;
}

export type DataOf<Told extends PortalEvent<unknown>> = NonNullable<Told['data']>;

export const defineEvent = <Data>(
  name: string,
  subscribers: readonly ServiceName[],
): PortalEvent<Data> => ({ name, subscribers });
