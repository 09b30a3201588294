import type { Caller } from '@hearth/contracts';
import { adultTypes } from '@hearth/provider-records-contract';
import type { Db } from '../database/database';
import { prepared } from '../database/prepared';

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

export const HOMES = `
  SELECT id, number, name, email, today, time_zone AS "timeZone", state, worker_email AS "workerEmail"
  FROM provider_records.published_homes`;

const HOME = prepared(`${HOMES} WHERE id = $1`);

export async function findHome(db: Db, id: string): Promise<Home | undefined> {
  const [home] = await db.query<Home[]>(HOME, [id]);
  return home;
}

/** Whether a home has a license number to give, in force or not. */
export async function hasLicense(db: Db, providerId: string): Promise<boolean> {
  const sql =
    'SELECT FROM provider_records.license_of($1, (SELECT today FROM provider_records.published_homes WHERE id = $1))';
  return (await db.query<unknown[]>(sql, [providerId])).length > 0;
}

/** The grown-ups who are in the household now. */
export const adultsOf = (db: Db, providerId: string) =>
  db.query<{ id: string; name: string }[]>(
    `SELECT id, name FROM provider_records.published_members
     WHERE provider_id = $1 AND active AND type = ANY($2) ORDER BY name`,
    [providerId, adultTypes],
  );

/** The ids of the homes whose worker a staff user is. */
export async function caseloadOf(db: Db, { email }: Pick<Caller, 'email'>): Promise<string[]> {
  const [{ ids }] = await db.query<[{ ids: string[] }]>(
    prepared(
      'SELECT ARRAY(SELECT DISTINCT provider_id FROM provider_records.published_caseloads WHERE email = $1) AS ids',
    ),
    [email],
  );
  return ids;
}
