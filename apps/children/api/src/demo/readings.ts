import type { Caller } from '@hearth/contracts';
import { audit } from '@hearth/server/audit';
import type { Platform } from '@hearth/server/platform';
import { childTable } from '../tables';

/** A worker and a caregiver have each looked at a child's record. */
export async function seedDemoReadings(
  { db }: Platform,
  people: Record<'field' | 'foster', Caller>,
) {
  const { id: childId } = await db.manager.findOneByOrFail(childTable.entity, { number: 'C-2001' });
  for (const [caller, sections] of [
    [people.field, [null, 'court-dates', 'case-team']],
    [people.foster, [null, 'medications']],
  ] as const) {
    const { providerId } = caller;
    const reads = sections.map((section) => ({
      action: 'child.read' as const,
      providerId,
      childId,
      section,
    }));
    await audit(db.manager, { caller, ip: null }, reads);
  }
}
