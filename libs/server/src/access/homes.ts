import { adultTypes } from '@hearth/contracts';
import type { Db } from '../database/database';

/** A home as the provider-records service publishes it to the rest of the portal. */
export interface Home {
  id: string;
  number: string;
  name: string;
  email: string | null;
  /** The date in the home's own time zone. */
  today: string;
  timeZone: string;
  state: string;
  workerEmail: string | null;
}

const HOMES = `
  SELECT id, number, name, email, today, time_zone AS "timeZone", state, worker_email AS "workerEmail"
  FROM provider_records.published_homes`;

export async function findHome(db: Db, id: string): Promise<Home | undefined> {
  const [home] = await db.query<Home[]>(`${HOMES} WHERE id = $1`, [id]);
  return home;
}

/** The grown-ups who are in the household now. */
export const adultsOf = (db: Db, providerId: string) =>
  db.query<{ id: string; name: string }[]>(
    `SELECT id, name FROM provider_records.published_members
     WHERE provider_id = $1 AND active AND type = ANY($2) ORDER BY name`,
    [providerId, adultTypes],
  );
