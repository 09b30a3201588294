import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryAt } from '../../testing/index.ts';

/** With four stays for each home, that is 200 daily logs a home. */
const LOGS_PER_STAY = 50;

export const generator = ['homes', 'children', 'forms', 'visits', 'licensing', 'days']
  .map((name) => readFileSync(join(import.meta.dirname, `${name}.sql`), 'utf8'))
  .join('\n');

/** Adds a made-up agency to a demo's database. */
export async function generateAgency(url, homes, logs = LOGS_PER_STAY) {
  await queryAt(
    url,
    `SET hearth.homes = ${homes}; SET hearth.logs = ${logs};
     SET work_mem = '256MB'; SET synchronous_commit = off; SET jit = off; ${generator}`,
  );
  await queryAt(url, 'VACUUM ANALYZE');
}

/** Gives each person a session, as signing in would. */
async function withSessions(url, people) {
  const tokens = people.map(() => randomBytes(32).toString('base64url'));
  await queryAt(
    url,
    `INSERT INTO gateway.sessions (id, token_hash, user_id)
     SELECT gen_random_uuid(), * FROM unnest($1::text[], $2::uuid[])`,
    [
      tokens.map((token) => createHash('sha256').update(token).digest('hex')),
      people.map(({ userId }) => userId),
    ],
  );
  return people.map((person, index) => ({ ...person, cookie: `hearth_session=${tokens[index]}` }));
}

const FAMILIES = `
  SELECT DISTINCT ON (u.id) u.id AS "userId", u.username, u.name, u.member_id AS "memberId", m.provider_id AS "providerId",
    stay.child_id AS "childId", stay.begin_date::text AS "placedOn", child.name AS "childName", child.number AS "childNumber",
    home.name AS "homeName", home.number AS "homeNumber", home.today::text, home.worker_user_id AS "workerId",
    (SELECT id FROM children.medications WHERE child_id = child.id ORDER BY times LIMIT 1) AS "orderId",
    (SELECT id FROM shared.requests WHERE provider_id = home.id ORDER BY number DESC LIMIT 1) AS "requestId"
  FROM gateway.users u
  JOIN provider_records.published_members m ON m.id = u.member_id AND m.active
  JOIN provider_records.published_homes home ON home.id = m.provider_id
  JOIN provider_records.published_care care ON care.provider_id = home.id AND care.licensed
  JOIN children.published_stays stay ON stay.provider_id = home.id AND stay.current
  JOIN children.published_children child ON child.id = stay.child_id
  WHERE u.username LIKE 'home%' ORDER BY u.id LIMIT 500`;

const STAFF = `SELECT id AS "userId", name FROM gateway.users WHERE username ~ $1 ORDER BY id LIMIT 50`;

/** Up to 500 families who have a child, up to 50 workers, and the Admin, each signed in. */
export async function signInPeople(url) {
  const signIn = async (sql, parameters) => withSessions(url, await queryAt(url, sql, parameters));
  return {
    family: await signIn(FAMILIES),
    worker: await signIn(STAFF, ['^worker']),
    admin: await signIn(STAFF, ['^admin$']),
  };
}
