import type {
  PacketEntry,
  PacketGap,
  PacketPartName,
  PacketPeriod,
  Permission,
} from '@hearth/contracts';
import type { HomeVisit } from '../access/visit';
import type { Db } from '../database/database';

interface About {
  /** The children that it names. It is dropped if any is sealed from the caller, and else their reading is audited. */
  childIds?: string[];
}

export interface PartRead {
  entries: (PacketEntry & About)[];
  missing: (PacketGap & About)[];
}

/** What a service has of one part of the audit packet. */
export interface PacketPart {
  name: PacketPartName;
  /** What the operations that serve it take. Without it, the part is left out. */
  permission: Permission;
  /** The period ends on the home's today at the latest. */
  read(db: Db, visit: HomeVisit, period: PacketPeriod): Promise<PartRead>;
}

export const packetPart = (part: PacketPart) => part;
