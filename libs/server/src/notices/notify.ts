import { randomUUID } from 'node:crypto';
import { commonPaths } from '@hearth/contracts';
import { known, type Home, type Recipient } from '../access/known';
import type { Db } from '../database/database';
import { sendAlerts } from './alerts';
import { agreeingToMail } from './consent';
import { supersede } from './inbox';
import { sendMail } from './mail';
import type { Audience, Notice, OfCase } from './notice';
import { StoredNotice } from './notice.entity';

/** Nobody's bell rings for what they have just done themselves. */
async function fillInboxes(tx: Db, people: Recipient[], notice: Notice, home?: Home) {
  const { kind, title, text = [], link, urgent = false, bulk = false, about, senderId } = notice;
  const told = people
    .filter(({ id }) => id !== senderId)
    .map((person) => ({ ...person, noticeId: randomUUID() }));
  if (told.length === 0) return;
  if (about && !bulk)
    await supersede(
      tx,
      about,
      told.map(({ id }) => id),
    );
  await tx.insert(
    StoredNotice,
    told.map(({ id: userId, providerId, noticeId }) => ({
      ...{ id: noticeId, userId, providerId: home?.id ?? providerId, kind: kind.name },
      ...{ title, text: [text].flat()[0], link, urgent, bulk, about },
      createdAt: () => 'clock_timestamp()',
    })),
  );
  await sendAlerts(tx, told, notice);
}

const addressesOf = (people: Recipient[]) =>
  people.flatMap(({ email }) => (email ? { address: email } : []));

async function tellFamilies(tx: Db, homes: string[], only: string[] | undefined, notice: Notice) {
  const logins = await known.recipients.answer(tx, { homes });
  const people = logins.filter(({ id }) => only?.includes(id) ?? true);
  await fillInboxes(tx, people, notice);
  const agreeing = new Set<unknown>(
    notice.kind.needsConsent ? await agreeingToMail(tx, homes) : homes,
  );
  return sendMail(
    tx,
    addressesOf(people.filter(({ providerId }) => agreeing.has(providerId))),
    notice,
  );
}

async function tellUsers(tx: Db, ids: string[], notice: Notice, home?: Home) {
  const people = await known.recipients.answer(tx, { ids });
  await fillInboxes(tx, people, notice, home);
  return sendMail(tx, addressesOf(people), notice);
}

const thatSomethingWaits = ({ kind, title, urgent }: Notice): Notice => ({
  ...{ kind, title, urgent, link: commonPaths.workQueue },
  text: {
    text: 'This is about a sealed case that names no Admin who can sign in. Name one under Sealed cases, who can then read it.',
  },
});

async function tellStaff(
  tx: Db,
  whom: 'worker' | 'supervisor' | 'above',
  home: Home,
  { childIds, typed, also }: OfCase,
  notice: Notice,
) {
  const {
    outsiders,
    named,
    [whom]: staff,
  } = await known.addressees.answer(tx, home, childIds, typed);
  const further = also && (named?.includes(also) ?? true) ? [also] : [];
  const users = [...('users' in staff ? staff.users : []), ...further];
  const mails = users.length > 0 ? await tellUsers(tx, users, notice, home) : [];
  if ('address' in staff)
    return [
      ...mails,
      ...(await sendMail(tx, staff.address ? [{ address: staff.address }] : [], notice)),
    ];
  return users.length > 0 ? mails : tellUsers(tx, outsiders, thatSomethingWaits(notice));
}

/**
 * Tells people what has happened, in the transaction that makes it so: in their inbox, and by the
 * channels that each has chosen. Returns the ids of the mails.
 */
export function notify(tx: Db, to: Audience, notice: Notice): Promise<string[]> {
  if ('address' in to) return sendMail(tx, [to], notice);
  if ('family' in to) return tellFamilies(tx, [to.family].flat(), to.logins, notice);
  if ('users' in to) return tellUsers(tx, to.users, notice);
  if ('worker' in to) return tellStaff(tx, 'worker', to.worker, to, notice);
  if ('above' in to) return tellStaff(tx, 'above', to.above, to, notice);
  return tellStaff(tx, 'supervisor', to.supervisor, to, notice);
}
