import { publishedStays } from '@hearth/children-contract';
import { isAgency, type Caller } from '@hearth/contracts';
import { visitKinds } from '@hearth/forms-contract';
import { caseInReach, namesSealedChild, type HomeVisit, type Reach } from '@hearth/server/access';
import {
  and,
  arrayOf,
  exists,
  hasRows,
  is,
  isAmong,
  isAnyOf,
  isNull,
  isSet,
  not,
  or,
  pick,
  readValue,
  rowsOf,
  select,
  type Condition,
  type Db,
  type Table,
} from '@hearth/server/database';
import { sql } from 'kysely';
import type { FindOptionsWhere } from 'typeorm';
import { StoredDraft } from './entities';
import { isNotAnothers } from './personal';

/** A draft about a child whose placement was entered by mistake is out of sight. */
export function isInSight({ childId, providerId }: Table<StoredDraft>) {
  const stay = rowsOf(publishedStays);
  return or(
    isNull(childId),
    exists(
      select()
        .from(stay)
        .where(and(is(stay.childId, childId), is(stay.providerId, providerId))),
    ),
  );
}

/** A line break is stored as a backslash and a letter, which would run into the next word. */
const wordsIn = ({ typed }: Table<StoredDraft>) =>
  sql<string>`regexp_replace(${typed}, '\\\\[nrt]', ' ', 'g')`;

/** A claim, or a form whose child is yet to be chosen, is sealed if its text has a sealed child's name or id. */
export const draftInReach = (reach: Reach, draft: Table<StoredDraft>) =>
  and(
    caseInReach(reach, draft),
    reach.sealed.children.length > 0 &&
      or(
        isSet(draft.childId),
        not(
          or(
            namesSealedChild(reach, draft.providerId, wordsIn(draft)),
            sql`${draft.typed} ~ ${reach.sealed.children.join('|')}`,
          ),
        ),
      ),
  );

export const isDraftOpenTo = (caller: Caller, draft: Table<StoredDraft>) =>
  and(!isAgency(caller) && not(draft.staffOnly), isNotAnothers(caller, draft));

/** A visit or a note may speak of any child who was there, so its draft is sealed with them, but not from its writers. */
export const visitDraftInReach = ({ caller, reach }: HomeVisit, draft: Table<StoredDraft>) =>
  or(
    not(isAmong(draft.kind, visitKinds)),
    sql`${caller.id}::uuid = ANY(${draft.writerIds})`,
    caseInReach(reach, draft, sql<Date>`least(${draft.date}::timestamptz, ${draft.savedAt})`),
  );

export async function isKeptFrom(
  db: Db,
  visit: HomeVisit,
  { id, staffOnly, personal }: StoredDraft,
) {
  if (!staffOnly && !personal && visit.reach.sealed.children.length === 0) return false;
  const draft = rowsOf(StoredDraft);
  const isUnsealed = or(
    sql`${visit.caller.id}::uuid = ANY(${draft.writerIds})`,
    not(namesSealedChild(visit.reach, draft.providerId, wordsIn(draft))),
  );
  return !(await hasRows(
    db,
    select()
      .from(draft)
      .where(
        and(
          is(draft.id, id),
          isDraftOpenTo(visit.caller, draft),
          visitDraftInReach(visit, draft),
          isUnsealed,
        ),
      ),
  ));
}

export function idsInSight(db: Db, which: (draft: Table<StoredDraft>) => Condition) {
  const draft = rowsOf(StoredDraft);
  return readValue(
    db,
    arrayOf(
      select(pick(draft, 'id'))
        .from(draft)
        .where(and(which(draft), isInSight(draft))),
    ),
  );
}

export async function draftsWhere(db: Db, reach: Reach, where: FindOptionsWhere<StoredDraft>) {
  const drafts = await db.findBy(StoredDraft, where);
  const ids = drafts.map(({ id }) => id);
  const inSight = await idsInSight(db, (draft) =>
    and(isAnyOf(draft.id, ids), draftInReach(reach, draft)),
  );
  return drafts.filter(({ id }) => inSight.includes(id));
}

export const findDraft = async (db: Db, reach: Reach, where: FindOptionsWhere<StoredDraft>) =>
  (await draftsWhere(db, reach, where))[0] ?? null;
