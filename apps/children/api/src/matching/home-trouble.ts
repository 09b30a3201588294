// Why a child may not be able to stay in a home.
import type { Phrase } from '@hearth/contracts';
import { publishedCare, publishedHomes } from '@hearth/provider-records-contract';
import { is, joinedOn, pick, readOne, rowsOf, select, type Db } from '@hearth/server/database';
import { say, type Candidate } from './candidate';

export function licenseWarning({
  licenseStanding,
  licensedUntil: date,
  today,
}: Pick<Candidate, 'licenseStanding' | 'licensedUntil' | 'today'>): Phrase {
  if (licenseStanding === 'suspended') return say('Its license is suspended');
  return date && date < today
    ? say('Its license ended {{date, day}}', { date })
    : say('It has no license in force');
}

/** For a stay that lasts until a day, or has no end. */
export function closing(
  { active, endDate: date }: Pick<Candidate, 'active' | 'endDate'>,
  until: string | null | undefined,
): Phrase[] {
  if (!active) return [say('This home is closed')];
  return date && (until ?? date) >= date
    ? [say('The home is closed from {{date, day}}', { date })]
    : [];
}

/** Kin may have a child before their first license, so having had none is no trouble. */
export async function troubleOf(db: Db, homeId: string): Promise<Phrase | null> {
  const [row, care] = [rowsOf(publishedHomes), rowsOf(publishedCare)];
  const home = await readOne(
    db,
    select({
      ...pick(row, 'active', 'endDate', 'today'),
      ...pick(care, 'licenseStanding', 'licensedUntil'),
    })
      .from(row)
      .innerJoin(care, joinedOn(is(care.providerId, row.id)))
      .where(is(row.id, homeId)),
  );
  const hasLost = home.licenseStanding === 'suspended' || home.licenseStanding === 'ended';
  return home.active && hasLost ? licenseWarning(home) : (closing(home, null)[0] ?? null);
}
