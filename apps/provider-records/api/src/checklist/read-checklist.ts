import { isAgency, WITHHELD, type Caller } from '@hearth/contracts';
import { isMet, isUnderWay, type Checklist, type ItemKey } from '@hearth/provider-records-contract';
import { fullReach, type Home, type HomeVisit } from '@hearth/server/access';
import { is, pick, readAll, select, type Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import { readApplications } from '../applications/read-applications';
import { readItems, templatesOf } from './items';
import { submissionsOf } from './read-submissions';
import type { Reader } from './sight';
import { whoseTurn } from './turns';

export const sameItem = (one: ItemKey, other: ItemKey) =>
  one.typeId === other.typeId.toLowerCase() && one.subjectId === other.subjectId.toLowerCase();

/** All of a home's list, as staff have it. */
export async function wholeList(
  db: Db,
  home: Pick<Home, 'id' | 'today'>,
  memberId?: string | null,
  reader: Reader = { reach: fullReach },
) {
  const items = await readItems(db, home, memberId);
  const all = items.length > 0 ? await readAll(db, submissionsOf(home, reader)) : [];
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
  const kept = submissions.filter(({ takenBack }) => !takenBack);
  const wasTakenBack = kept.length < submissions.length;
  return {
    ...shown,
    waitingOn: isReference || wasTakenBack ? whoseTurn(shown, kept) : item.waitingOn,
  };
}

/** Of what is personal to another, one sees only what one sent, unless it is about one's child. */
function forFamily(whole: ListedItem, { id, memberId }: Caller): ListedItem {
  const item = withoutResults(whole);
  const isOwn = item.subjectId === memberId || item.isParent;
  const submissions = item.submissions
    .filter(({ kind, staffOnly, takenBack }) => kind !== 'waiver' && !staffOnly && !takenBack)
    .filter(
      ({ kind, personal, senderId }) =>
        kind === 'appointment' || !(personal || item.personal) || isOwn || senderId === id,
    )
    .map((one) => ({ ...one, blocks: [] }));
  const waitingOn = item.waitingOn === 'supervisor' ? 'staff' : item.waitingOn;
  return { ...item, checkId: null, waitingOn, submissions };
}

/** Every read of an item starts here, as does a family's of a submission, so none can show more than the list does. */
export async function visibleList(
  db: Db,
  { caller, home, reach }: HomeVisit,
): Promise<ListedItem[]> {
  const items = await wholeList(db, home, caller.memberId, { caller, reach });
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

/** Nobody decides on what they cannot read. */
export function requireRead({ withheld }: { withheld: boolean }) {
  if (withheld) throw new Problem(403, WITHHELD);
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
