import { isAgency, type Caller } from '@hearth/contracts';
import { publishedActors } from '@hearth/gateway-contract';
import {
  isMet,
  isUnderWay,
  type Checklist,
  type ItemKey,
  type SubmissionState,
} from '@hearth/provider-records-contract';
import type { Home, HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  derived,
  is,
  isAnyOf,
  iso,
  jsonListOf,
  listWhere,
  lookUp,
  pick,
  readAll,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { found, Problem } from '@hearth/server/http';
import { sql } from 'kysely';
import { readApplications } from '../applications/read-applications';
import { hasExpired, isRemindable } from '../references/standing';
import { StoredSubmission } from './entities';
import { isOwed, readItems, templatesOf, unsignedOf } from './items';
import { whoseTurn } from './turns';

function readSubmissions(db: Db, { id: providerId, today }: Pick<Home, 'id' | 'today'>) {
  const [sent, file] = [rowsOf(StoredSubmission), rowsOf(StoredFile)];
  const signer = derived(unsignedOf(sent, { signed: sql.lit(true) }));
  return readAll(
    db,
    select({
      ...pick(sent, 'id', 'typeId', 'subjectId', 'kind', 'senderId', 'party', 'email', 'date'),
      ...pick(sent, 'time', 'note', 'reason', 'formId', 'blocks', 'signatures', 'checkId'),
      ...pick(sent, 'personal', 'staffOnly', 'applicationId'),
      status: sql<SubmissionState>`CASE WHEN ${hasExpired(sent, today)} THEN 'expired' ELSE ${sent.status} END`,
      owed: isOwed(sent),
      remindable: isRemindable(sent, today),
      sentAt: iso(sent.sentAt),
      senderName: lookUp(publishedActors, 'name', sent.senderId),
      files: listWhere(
        pick(file, 'id', 'name'),
        file,
        isAnyOf(file.id, sent.fileIds),
        sql`array_position(${sent.fileIds}, ${file.id})`,
      ),
      unsigned: scalar(
        select({ all: jsonListOf(pick(signer, 'id', 'name'), signer.name) }).from(signer),
      ).$notNull(),
    })
      .from(sent)
      .where(and(is(sent.providerId, providerId), compare(sent.status, '<>', 'withdrawn')))
      .orderBy(sent.sentAt, 'desc')
      .orderBy(sent.id),
  );
}

export const sameItem = (one: ItemKey, other: ItemKey) =>
  one.typeId === other.typeId.toLowerCase() && one.subjectId === other.subjectId.toLowerCase();

/** All of a home's list, as staff have it. */
export async function wholeList(
  db: Db,
  home: Pick<Home, 'id' | 'today'>,
  memberId?: string | null,
) {
  const items = await readItems(db, home, memberId);
  const all = items.length > 0 ? await readSubmissions(db, home) : [];
  return items.map((item) => {
    const submissions = all
      .filter((one) => sameItem(item, one))
      // What is asked anew starts with a clean slate.
      .filter(
        (one) =>
          !item.anew ||
          one.applicationId === item.applicationId ||
          ['sent', 'asked', 'expired'].includes(one.status) ||
          (one.checkId && one.checkId === item.checkId),
      )
      .map((one) => ({ ...one, unsigned: item.signed ? one.unsigned : [] }));
    return { ...item, submissions, waitingOn: whoseTurn(item, submissions) };
  });
}
export type ListedItem = Awaited<ReturnType<typeof wholeList>>[number];

/** What was not passed is still with the agency. So are accepted references, or they would tell which one was not. */
function withoutResults(item: ListedItem): ListedItem {
  const failed = item.state === 'failed';
  const isReference = item.metBy === 'reference';
  if (!failed && !(isReference && item.state === 'missing')) return item;
  const accepted = item.submissions.filter(({ status }) => status === 'accepted');
  const submissions = item.submissions.map((one) =>
    accepted.includes(one) ? { ...one, status: 'sent' as const } : one,
  );
  const have = failed ? 0 : Math.max(0, item.have - accepted.length);
  const shown = { ...item, state: 'missing', doneOn: null, have, submissions } as const;
  return { ...shown, waitingOn: isReference ? whoseTurn(shown, submissions) : item.waitingOn };
}

/** Of what is personal to another, one sees only what one sent, unless it is about one's child. */
function forFamily(whole: ListedItem, { id, memberId }: Caller): ListedItem {
  const item = withoutResults(whole);
  const isOwn = item.subjectId === memberId || item.isParent;
  const submissions = item.submissions
    .filter(({ kind, staffOnly }) => kind !== 'waiver' && !staffOnly)
    .filter(
      ({ kind, personal, senderId }) =>
        kind === 'appointment' || !(personal || item.personal) || isOwn || senderId === id,
    )
    .map((one) => ({ ...one, blocks: [] }));
  const waitingOn = item.waitingOn === 'supervisor' ? 'staff' : item.waitingOn;
  return { ...item, checkId: null, waitingOn, submissions };
}

/** Every read of an item or a submission starts here, so none can show more than the list does. */
export async function visibleList(db: Db, { caller, home }: HomeVisit): Promise<ListedItem[]> {
  const items = await wholeList(db, home, caller.memberId);
  return isAgency(caller)
    ? items.map((item) => ({ ...item, maySend: item.metBy !== 'staff' }))
    : items.filter(({ staffOnly }) => !staffOnly).map((item) => forFamily(item, caller));
}

export async function getItem(db: Db, visit: HomeVisit, key: ItemKey) {
  const item = (await visibleList(db, visit)).find((one) => sameItem(one, key));
  if (!item) throw new Problem(404, 'This is not on the list now. Go back to see what is.');
  return item;
}

export async function getSubmission(db: Db, visit: HomeVisit, id: string) {
  const pairs = (await visibleList(db, visit)).flatMap((item) =>
    item.submissions.map((submission) => ({ item, submission })),
  );
  return found(pairs.find(({ submission }) => submission.id === id.toLowerCase()));
}

/** For the agency, what a check rests on stays open after its item has left the list. */
export async function filesSent(db: Db, visit: HomeVisit, id: string) {
  const stored = await db.findOneBy(StoredSubmission, { id, providerId: visit.home.id });
  if (stored?.checkId && isAgency(visit.caller)) return stored.fileIds;
  return (await getSubmission(db, visit, id)).submission.files.map((file) => file.id);
}

/** What has come in must be looked at too, such as one reference more than were asked for. */
export const isSettled = (item: ListedItem) =>
  isMet(item) && item.submissions.every(({ status }) => status !== 'sent');

export async function readChecklist(db: Db, visit: HomeVisit): Promise<Checklist> {
  const template = templatesOf(visit.home.id);
  const items = await visibleList(db, visit);
  const applications = await readApplications(db, visit);
  const renews = applications.find(isUnderWay)?.purpose === 'renewal';
  const [terms] = await readAll(
    db,
    select(pick(template, 'licenseMonths'))
      .from(template)
      .orderBy(is(template.purpose, 'renewal'), renews ? 'desc' : 'asc'),
  );
  return {
    items,
    applications,
    licenseMonths: terms?.licenseMonths ?? null,
    ...(isAgency(visit.caller) && { complete: items.length > 0 && items.every(isSettled) }),
  };
}
