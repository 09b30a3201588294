import type { OnRecord, OnRecordQuery } from '@hearth/children-contract';
import type { Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { fold } from '@hearth/server/sections';
import { standingOf } from '../children/find-children';

const digits = (phone: string) => `right(regexp_replace(${phone}, '\\D', '', 'g'), 10)`;

const HOMES = `
  SELECT id, number, name, NOT active AS closed FROM provider_records.published_homes
  WHERE email = $1 OR ${digits('phone')} = ${digits('$2::text')} OR id IN (
    SELECT provider_id FROM provider_records.published_members member
    WHERE email = $1 OR id IN (SELECT member_id FROM gateway.published_users WHERE email = $1)
  )
  ORDER BY NOT active, name LIMIT 10`;

const wordsOf = (name: string) =>
  name
    .split(/[\s,-]+/)
    .map(fold)
    .filter(Boolean);

/** Whatever the order, accents or middle names: all words of the one name are in the other. */
function isSameName(a: string, b: string): boolean {
  const within = (few: string, more: string) =>
    wordsOf(few).every((word) => wordsOf(more).includes(word));
  return within(a, b) || within(b, a);
}

async function childrenLike(
  db: Db,
  { name, birthDate, number }: OnRecordQuery['children'][number],
) {
  const children = await db.query<{ id: string; name: string; numbered: boolean | null }[]>(
    `SELECT * FROM (
       SELECT id, name, birth_date, lower(ltrim(number, '0')) = lower(ltrim($2, '0')) AS numbered FROM children.children
     ) child WHERE birth_date = $1 OR numbered ORDER BY name, id`,
    [birthDate, number],
  );
  const alike = children.filter((child) => child.numbered || isSameName(child.name, name));
  return Promise.all(alike.map(({ id }) => standingOf(db, id)));
}

/** The homes and children that an emergency placement might enter a second time. */
export async function findOnRecord(db: Db, visit: Visit, query: OnRecordQuery): Promise<OnRecord> {
  await audit(db, visit, { action: 'child.search' });
  return {
    homes: await db.query(HOMES, [query.email, query.phone]),
    children: await Promise.all(query.children.map((child) => childrenLike(db, child))),
  };
}
