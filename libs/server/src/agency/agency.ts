import { dateIn, lookupLists, type Lookups } from '@hearth/contracts';
import type { Db } from '../database/database';
import { AgencySettings, LookupEntry } from './agency.entities';

export function agencySettings(db: Db): Promise<AgencySettings> {
  return db.findOneByOrFail(AgencySettings, { id: 1 });
}

export const agencyZone = async (db: Db) => (await agencySettings(db)).timeZone;

/** Where there is no caller, who would bring the time zone along. */
export const agencyDate = async (db: Db) => dateIn(await agencyZone(db));

export async function changeAgencySettings(tx: Db, changes: Partial<AgencySettings>) {
  await tx.update(AgencySettings, { id: 1 }, changes);
}

export async function loadLookups(db: Db): Promise<Lookups> {
  const entries = await db.find(LookupEntry, { order: { position: 'ASC' } });
  const lists = lookupLists.map((list) => [list, entries.filter((entry) => entry.list === list)]);
  return Object.fromEntries(lists) as Lookups;
}
