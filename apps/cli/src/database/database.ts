import type { DatabaseAddress } from '@hearth/server/database';

export interface Database extends DatabaseAddress {
  /** For the lines printed at start. */
  description: string;
  close(): Promise<void>;
}
