import { type Block, type PageQuery } from '@hearth/contracts';
import { publishedActors } from '@hearth/gateway-contract';
import { household, pets, vehicles, type SubmissionState } from '@hearth/provider-records-contract';
import type { Home, HomeVisit } from '@hearth/server/access';
import { wordingOf } from '@hearth/server/agency';
import {
  and,
  compare,
  derived,
  every,
  is,
  isAnyOf,
  iso,
  joinedOn,
  jsonListOf,
  listWhere,
  lookUp,
  not,
  onlyIf,
  perhaps,
  pick,
  queryPage,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { sql } from 'kysely';
import { checkRows, ownRows } from '../own-rows';
import { hasExpired, isRemindable } from '../references/standing';
import { StoredSubmission } from './entities';
import { isOwed, unsignedOf } from './items';
import { isReadable, type Reader } from './sight';

/** All that a home has sent and not taken back, the newest first. Of what is withheld, the reader gets only where it stands. */
export function submissionsOf(
  { id: providerId, today }: Pick<Home, 'id' | 'today'>,
  reader: Reader,
) {
  const [sent, file] = [rowsOf(StoredSubmission), rowsOf(StoredFile)];
  const signer = derived(unsignedOf(sent, { signed: sql.lit(true) }));
  const readable = isReadable(reader, sent);
  return select({
    ...pick(sent, 'id', 'typeId', 'subjectId', 'kind', 'senderId', 'party', 'email', 'date'),
    ...pick(sent, 'time', 'formId', 'signatures', 'checkId'),
    ...pick(sent, 'personal', 'staffOnly', 'takenBack', 'applicationId'),
    withheld: not(readable),
    note: onlyIf(readable, sent.note),
    reason: onlyIf(readable, sent.reason),
    blocks: sql<Block[]>`CASE WHEN ${readable} THEN ${sent.blocks} ELSE '[]' END`,
    status: sql<SubmissionState>`CASE WHEN ${hasExpired(sent, today)} THEN 'expired' ELSE ${sent.status} END`,
    owed: isOwed(sent),
    remindable: isRemindable(sent, today),
    sentAt: iso(sent.sentAt),
    senderName: lookUp(publishedActors, 'name', sent.senderId),
    files: listWhere(
      pick(file, 'id', 'name'),
      file,
      and(isAnyOf(file.id, sent.fileIds), readable),
      sql`array_position(${sent.fileIds}, ${file.id})`,
    ),
    unsigned: scalar(
      select({ all: jsonListOf(pick(signer, 'id', 'name'), signer.name) }).from(signer),
    ).$notNull(),
  })
    .from(sent)
    .where(and(is(sent.providerId, providerId), compare(sent.status, '<>', 'withdrawn')))
    .orderBy(sent.sentAt, 'desc')
    .orderBy(sent.id);
}

/** For staff: also what was sent for an item that has since left the list. */
export async function listSent(db: Db, visit: HomeVisit, query: PageQuery) {
  const [sent, check] = [derived(submissionsOf(visit.home, visit)), checkRows()];
  const [member, vehicle, pet] = [
    perhaps(ownRows(household)),
    perhaps(ownRows(vehicles)),
    perhaps(ownRows(pets)),
  ];
  const named = select({
    ...every(sent),
    name: wordingOf(sent.typeId).$notNull(),
    outcome: scalar(select(pick(check, 'outcome')).from(check).where(is(check.id, sent.checkId))),
    subjectName: sql<string | null>`coalesce(${member.name}, ${vehicle.name}, ${pet.pet})`,
  })
    .from(sent)
    .leftJoin(member, joinedOn(is(member.id, sent.subjectId)))
    .leftJoin(vehicle, joinedOn(is(vehicle.id, sent.subjectId)))
    .leftJoin(pet, joinedOn(is(pet.id, sent.subjectId)))
    .orderBy(sent.sentAt, 'desc')
    .orderBy(sent.id);
  return queryPage(db, named, query);
}

export function getSent(db: Db, visit: HomeVisit, id: string) {
  const sent = derived(submissionsOf(visit.home, visit));
  return readOne(db, select(every(sent)).from(sent).where(is(sent.id, id)));
}
