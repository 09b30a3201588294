import {
  ANSWER_REQUESTS,
  can,
  inEnglish,
  isSection,
  linkName,
  requestNotices,
  requestPath,
  requestTitle,
  staffWrote,
  type Phrase,
  type RequestThread,
  type Topic,
  type Translate,
} from '@hearth/contracts';
import { hasStayedSince, homeInReach } from '../access/in-reach';
import { known, type Home } from '../access/known';
import type { HomeVisit } from '../access/visit';
import type { Db } from '../database/database';
import { hasRows, readValue } from '../database/read';
import { joinedOn, select } from '../database/select';
import { and, arrayOf, is, lookUp } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import type { Notice } from '../notices/notice';
import { notify } from '../notices/notify';
import { deskTopic, familySees, isAboutCase, requestInReach, type Desk } from './desk';
import { RequestRecord } from './request.entities';

function familySeesIt(tx: Db, desk: Desk, { id }: RequestThread) {
  const request = rowsOf(RequestRecord);
  return hasRows(
    tx,
    select()
      .from(request)
      .where(and(is(request.id, id), familySees(desk, request))),
  );
}

function proposalLines({ proposal }: RequestThread, section: Topic | undefined, t: Translate) {
  return Object.entries((isSection(section) && section.proposal) || {}).flatMap(
    ([name, { label }]) => {
      const value = proposal?.[linkName(name)] ?? null;
      return value === null ? [] : [`${t(label)}: ${value}`];
    },
  );
}

/** The children that a thread may speak of. */
export async function childrenIn(
  tx: Db,
  desk: Desk,
  home: Home,
  { id, childId }: Pick<RequestRecord, 'id' | 'childId'>,
) {
  if (childId) return [childId];
  const [request, stay] = [rowsOf(RequestRecord), rowsOf(known.stays.answer)];
  const children = select(pick(stay, 'childId'))
    .from(request)
    .innerJoin(
      stay,
      joinedOn(is(stay.providerId, home.id), hasStayedSince(stay, request.createdAt)),
    )
    .where(and(is(request.id, id), isAboutCase(request, desk)));
  return readValue(tx, arrayOf(children));
}

/** Whichever staff user the family is answering, if they still reach the thread. */
async function lastWriter(tx: Db, desk: Desk, { id, messages }: RequestThread) {
  const written = messages.slice(0, -1).findLast(({ fromStaff }) => fromStaff);
  const roles =
    written && (await readValue(tx, lookUp(known.logins.answer, 'roles', written.authorId)));
  if (!written || !roles || !can({ roles }, ANSWER_REQUESTS)) return undefined;
  const reach = await known.reach.answer(tx, { id: written.authorId, kind: 'staff', roles });
  const request = rowsOf(RequestRecord);
  const reached = select()
    .from(request)
    .where(
      and(
        is(request.id, id),
        homeInReach(reach, request.providerId),
        requestInReach(reach, request, desk),
      ),
    );
  return (await hasRows(tx, reached)) ? written.authorId : undefined;
}

function forStaff({ kind, length, reference }: RequestThread): Phrase {
  const ofRequest =
    length === 1 ? 'New request {{reference}}' : 'Request {{reference}} has a reply';
  return {
    text: kind === 'message' ? 'New message {{reference}}' : ofRequest,
    values: { reference },
  };
}

const outcomes = {
  done: 'Request {{reference}} is done',
  declined: 'Request {{reference}} is declined',
};

function forFamily({ kind, status, messages, reference }: RequestThread, name: string): Phrase {
  return kind === 'message' || status === 'open'
    ? staffWrote(
        name,
        messages.some(({ fromStaff }) => !fromStaff),
      )
    : { text: outcomes[status], values: { reference } };
}

/** Tells the other side about the newest message of a thread. */
export async function tellOfLatestMessage(
  tx: Db,
  desk: Desk,
  visit: HomeVisit,
  thread: RequestThread,
): Promise<void> {
  const section = deskTopic(desk, thread.section)?.topic;
  const { home, caller } = visit;
  const { messages, status } = thread;
  const latest = messages.at(-1);
  const isNew = messages.length === 1;
  const toStaff = isNew ? status === 'open' : caller.kind !== 'staff';

  const subject = toStaff ? forStaff(thread) : forFamily(thread, caller.name);
  const title = requestTitle(thread.kind, section);
  const about = (t: Translate) =>
    [thread.childName, t(title.text, title.values), thread.rowHeading].filter(Boolean).join(': ');
  const notice: Notice = {
    kind: requestNotices,
    title: subject,
    about: thread.id,
    senderId: caller.id,
    link: requestPath(thread.service, thread.id) + (toStaff ? `&provider=${home.id}` : ''),
    inFull: (t) => ({
      subject: `${t(subject.text, subject.values)}: ${home.name}`,
      text: [
        `${home.name} (${home.number})\n${about(t)}`,
        latest?.text && `${t('{{name}} wrote:', { name: caller.name })}\n${latest.text}`,
        isNew && proposalLines(thread, section, t).join('\n'),
      ]
        .filter(Boolean)
        .join('\n\n'),
      fileIds: latest?.files.map((file) => file.id),
    }),
  };
  if (toStaff)
    await notify(
      tx,
      {
        worker: home,
        childIds: await childrenIn(tx, desk, home, thread),
        typed: [latest?.text, ...proposalLines(thread, section, inEnglish)].join('\n'),
        also: await lastWriter(tx, desk, thread),
      },
      notice,
    );
  else if (await familySeesIt(tx, desk, thread)) await notify(tx, { family: home.id }, notice);
}
