import type { RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { ago, and, compare, is, isAnyOf } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { audit, AuditEntry } from './audit';

/** For a read of children's records that a screen repeats by itself. The trail has it once an hour for each reader. */
export async function auditGlance(db: Db, visit: RowVisit, section: string, childIds: string[]) {
  if (childIds.length === 0) return;
  const [entry, action] = [rowsOf(AuditEntry), 'child.read' as const];
  const noted = await readAll(
    db,
    select(pick(entry, 'childId'))
      .from(entry)
      .where(
        and(
          is(entry.actorId, visit.caller.id),
          compare(entry.at, '>', ago('1 hour')),
          is(entry.action, action),
          is(entry.section, section),
          isAnyOf(entry.childId, childIds),
        ),
      ),
  );
  const events = childIds
    .filter((id) => !noted.some(({ childId }) => childId === id))
    .map((childId) => ({ action, providerId: visit.home?.id, childId, section }));
  if (events.length > 0) await audit(db, visit, events);
}
