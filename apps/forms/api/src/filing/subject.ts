import type { FormDefinition } from '@hearth/forms-contract';
import { publishedMembers } from '@hearth/provider-records-contract';
import { type HomeVisit } from '@hearth/server/access';
import { is, pick, readAll, rowsOf, select, type Db } from '@hearth/server/database';
import { readContext } from './context';

/** Everyone who lives in a home or has lived there. */
export function householdOf(db: Db, providerId: string) {
  const member = rowsOf(publishedMembers);
  return readAll(
    db,
    select(pick(member, 'id', 'name', 'active'))
      .from(member)
      .where(is(member.providerId, providerId))
      .orderBy(member.name),
  );
}

/** The child and the member that a form names, if they are this home's. The member is its subject, or else who reports. */
export async function peopleIn(
  db: Db,
  visit: HomeVisit,
  { fields, built }: FormDefinition,
  named: Record<string, unknown>,
) {
  const { children, members } = await readContext(db, visit);
  const isAboutMember = built?.definition.about === 'member';
  const child = fields['childId'] && children.find(({ id }) => id === named['childId']);
  const member = (isAboutMember ? await householdOf(db, visit.home.id) : members).find(
    ({ id }) => id === named['memberId'],
  );

  const about = { childId: child?.id ?? null, memberId: (isAboutMember && member?.id) || null };
  return { child, member, about };
}
