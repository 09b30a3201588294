import type { Phrase } from '@hearth/contracts';
import { publishedCare, publishedHomes } from '@hearth/provider-records-contract';
import { is, pick, readOne, rowsOf, scalar, select, type Db } from '@hearth/server/database';

/** Why a child may not be able to stay in a home. */
export async function troubleOf(db: Db, homeId: string): Promise<Phrase | null> {
  const [home, care] = [rowsOf(publishedHomes), rowsOf(publishedCare)];
  const license = select(pick(care, 'licenseStanding'))
    .from(care)
    .where(is(care.providerId, home.id));
  const {
    active,
    endDate: date,
    standing,
  } = await readOne(
    db,
    select({ ...pick(home, 'active', 'endDate'), standing: scalar(license) })
      .from(home)
      .where(is(home.id, homeId)),
  );
  if (!active) return { text: 'This home is closed' };
  if (standing === 'suspended') return { text: 'Its license is suspended' };
  return date ? { text: 'The home is closed from {{date, day}}', values: { date } } : null;
}
