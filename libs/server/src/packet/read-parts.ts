import { can, isOfCases, type PacketPartRead, type PacketPeriod } from '@hearth/contracts';
import { reachesCase } from '../access/reach';
import type { HomeVisit } from '../access/visit';
import { audit } from '../audit/audit';
import type { Db } from '../database/database';
import type { PacketPart } from './part';

/** A service's parts for one home, less what the caller does not reach. */
export async function readParts(
  db: Db,
  parts: PacketPart[],
  visit: HomeVisit,
  { from, to }: PacketPeriod,
) {
  const { caller, reach, home } = visit;
  const period = { from, to: to < home.today ? to : home.today };
  const isReached = ({ childIds = [] }: { childIds?: string[] }) =>
    childIds.every((id) => reachesCase(reach, home.id, id));
  const items: PacketPartRead[] = [];
  const named = new Set<string>();
  for (const { name, permission, read } of parts) {
    const open = can(caller, permission) && (!isOfCases(name) || reachesCase(reach, home.id));
    const all = open && period.from <= period.to ? await read(db, visit, period) : undefined;
    const entries = all?.entries.filter(isReached) ?? [];
    const missing = all?.missing.filter(isReached) ?? [];
    for (const id of [...entries, ...missing].flatMap((one) => one.childIds ?? [])) named.add(id);
    items.push({ name, state: open ? 'read' : 'left-out', entries, missing });
  }
  const reading = { action: 'child.read', providerId: home.id, section: 'packet' } as const;
  if (named.size > 0)
    await audit(
      db,
      visit,
      [...named].map((childId) => ({ ...reading, childId })),
    );
  return { items };
}
