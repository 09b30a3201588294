import {
  isFamily,
  isSection,
  linkName,
  requestPath,
  requestTitle,
  type RequestThread,
  type Topic,
} from '@hearth/contracts';
import type { HomeVisit } from '../access/visit';
import { agencySettings } from '../agency/agency';
import type { Db } from '../database/database';
import { sendMail, workerAddress } from '../outbox/mail';
import { deskTopic, familySees, type Desk } from './desk';

/** The family's own logins that wrote in the thread and still belong to the home, or else the home. */
async function familyAddresses(tx: Db, desk: Desk, { home }: HomeVisit, thread: RequestThread) {
  const seen = await tx.query<unknown[]>(
    `SELECT FROM shared.requests q WHERE id = $1 AND ${familySees(desk)}`,
    [thread.id],
  );
  if (seen.length === 0) return [];
  const writers = await tx.query<{ email: string }[]>(
    `SELECT u.email FROM gateway.published_users u
     JOIN provider_records.published_members m ON m.id = u.member_id AND m.active
     WHERE u.id = ANY($1) AND u.email IS NOT NULL`,
    [thread.messages.map((message) => message.authorId)],
  );
  return writers.length > 0 ? writers.map(({ email }) => email) : [home.email];
}

function proposalLines({ proposal }: RequestThread, section: Topic | undefined): string[] {
  return Object.entries((isSection(section) && section.proposal) || {}).flatMap(
    ([name, { label }]) => {
      const value = proposal?.[linkName(name)] ?? null;
      return value === null ? [] : [`${label}: ${value}`];
    },
  );
}

/** Tells the other side about the newest message of a thread. */
export async function mailLatestMessage(
  tx: Db,
  desk: Desk,
  visit: HomeVisit,
  thread: RequestThread,
): Promise<void> {
  const section = deskTopic(desk, thread.section)?.topic;
  const { home, caller } = visit;
  const { reference, messages, status } = thread;
  const latest = messages.at(-1);
  const isNew = messages.length === 1;
  const toStaff = isNew || isFamily(caller);
  const agency = await agencySettings(tx);

  const news = isNew ? 'is new' : status === 'open' ? 'has a reply' : `is ${status}`;
  const subject = isNew ? `New request ${reference}` : `Request ${reference} ${news}`;
  const about = [thread.childName, requestTitle(thread.kind, section), thread.rowHeading]
    .filter(Boolean)
    .join(': ');
  const paragraphs = [
    `${home.name} (${home.number})\n${about}`,
    latest?.text && `${caller.name} wrote:\n${latest.text}`,
    isNew && proposalLines(thread, section).join('\n'),
  ];
  const recipients = toStaff
    ? [await workerAddress(tx, home)]
    : await familyAddresses(tx, desk, visit, thread);

  for (const to of recipients) {
    if (!to) continue;
    await sendMail(tx, {
      to,
      link: requestPath(thread.service, thread.id) + (toStaff ? `&provider=${home.id}` : ''),
      inFull: {
        subject: `${subject}: ${home.name}`,
        text: paragraphs.filter(Boolean).join('\n\n'),
        fileIds: latest?.files.map((file) => file.id) ?? [],
      },
      notice: {
        subject,
        text: `Request ${reference} ${news}. Log in to the ${agency.name} portal to read it.`,
      },
    });
  }
}
