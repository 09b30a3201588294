import {
  askedMail,
  commonPaths,
  type Caller,
  type Language,
  type MailKind,
  type Translate,
} from '@hearth/contracts';
import { known, type Home } from '../access/known';
import { agencySettings } from '../agency/agency';
import type { Db } from '../database/database';
import { hasRows, readAll } from '../database/read';
import { joinedOn, select } from '../database/select';
import { and, is, isAnyOf, not } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { Problem } from '../http/problem';
import { translatorOf } from '../platform/languages';
import { unseal } from '../platform/sealing';
import { enqueue, type Tracking } from './outbox';

interface Envelope {
  /** A path in the portal, which the worker puts after PUBLIC_URL. */
  link: string;
  /** A one-time token that ends the link, sealed so that the outbox does not give it away. */
  sealedToken?: string;
  /** For mail to someone who has no login, and so answers by mail. */
  replyTo?: string;
}

/** An outbox payload for the mail queue. */
export interface Mail extends Envelope {
  to: string;
  kind?: string;
  subject: string;
  text: string;
  fileIds: string[];
  /** Those that it is written in, and that the worker's closing lines must be in too. */
  languages?: Language[];
}

export const linkOf = ({ link, sealedToken }: Mail, secretKey: string) =>
  sealedToken ? `${link}/${unseal(secretKey, sealedToken)}` : link;

/** Writes a mail in the language of whoever gets it. */
export type Wording = (t: Translate) => { subject: string; text: string; fileIds?: string[] };

export interface Letter extends Envelope {
  kind: MailKind;
  /** For any address. Unless its kind is `asked`, it names no child and holds nothing typed. */
  notice: Wording;
  /** In its place, for the agency's own mail domains. */
  inFull?: Wording;
  /** Without it, the languages of the logins that have the address, or else English. */
  languages?: Language[];
  tracking?: Tracking;
}

/** What the logins that have this address have chosen. Other addresses get all, in English. */
async function choicesAt(db: Db, address: string, kind: string) {
  const chosen = rowsOf(known.mailChoices.answer);
  const users = await readAll(
    db,
    select(pick(chosen, 'language', 'unwantedMail'))
      .from(chosen)
      .where(is(chosen.email, address))
      .orderBy(not(chosen.inUse))
      .fetch(1, 'with ties'),
  );
  if (users.length === 0) return ['en' as const];
  return [
    ...new Set(
      users
        .filter(({ unwantedMail }) => !unwantedMail.includes(kind))
        .map(({ language }) => language ?? 'en'),
    ),
  ].sort();
}

export const isInside = (domains: string[], address: string) =>
  domains.some((domain) => address.endsWith(`@${domain}`));

/** All mail goes through here, so that nobody gets a kind that they have turned off. Returns its id. */
export async function sendMail(tx: Db, to: string, letter: Letter): Promise<string | null> {
  const { kind, notice, inFull, tracking, languages: given, ...envelope } = letter;
  const wanted = await choicesAt(tx, to, kind.name);
  const languages = given ?? wanted;
  if (wanted.length === 0) return null;
  const inside = inFull && isInside((await agencySettings(tx)).mailDomains, to);
  const versions = languages.map((one) => (inside ? inFull : notice)(translatorOf(one)));
  const mail: Mail = {
    ...{ ...envelope, to, kind: kind.name, languages },
    subject: versions.map(({ subject }) => subject).join(' / '),
    text: versions.map(({ text }) => text).join('\n\n'),
    fileIds: versions[0]?.fileIds ?? [],
  };
  return enqueue(tx, 'mail', mail, tracking);
}

const mailing =
  (whom: 'workers' | 'above') => async (tx: Db, home: Home, childIds: string[], letter: Letter) => {
    const { outsiders, [whom]: addresses } = await known.addressees.answer(tx, home, childIds);
    for (const to of addresses) await sendMail(tx, to, letter);
    for (const to of addresses.length > 0 ? [] : outsiders)
      await sendMail(tx, to, {
        kind: letter.kind,
        link: commonPaths.workQueue,
        notice: (t) => ({
          subject: letter.notice(t).subject,
          text: t(
            'This is about a sealed case that names no Admin who can sign in. Name one under Sealed cases, who can then read it.',
          ),
        }),
      });
  };

/** Tells whoever answers for a home today, and may know of the children that the letter is about. */
export const mailWorker = mailing('workers');

/** Tells the agency of what that person has left undone. */
export const mailAboveWorker = mailing('above');

export function agreesToMail(db: Db, providerId: string): Promise<boolean> {
  const consent = rowsOf(known.mailConsents.answer);
  return hasRows(db, select().from(consent).where(is(consent.providerId, providerId)));
}

/** The addresses of the families' logins that still belong to their home: those of one home, or some by their ids. */
export async function loginAddresses(
  db: Db,
  which: { providerId: string } | { ids: string[] },
): Promise<string[]> {
  const [login, member] = [rowsOf(known.logins.answer), rowsOf(known.members.answer)];
  const wanted =
    'ids' in which
      ? isAnyOf(login.id, which.ids)
      : and(is(member.providerId, which.providerId), not(login.locked));
  const logins = await readAll(
    db,
    select(pick(login, 'email'))
      .from(login)
      .innerJoin(member, joinedOn(is(member.id, login.memberId), member.active))
      .where(and(wanted, not(login.lapsed))),
  );
  return logins.flatMap(({ email }) => email ?? []);
}

/** Tells each of a home's logins, or those at `addresses`, as far as the home has agreed to it. */
export async function mailFamily(tx: Db, providerId: string, letter: Letter, addresses?: string[]) {
  if (letter.kind.needsConsent && !(await agreesToMail(tx, providerId))) return;
  for (const to of new Set(addresses ?? (await loginAddresses(tx, { providerId }))))
    await sendMail(tx, to, letter);
}

/** What a signed-in person asks to have sent to their own address goes in full, at any domain. It is tracked by their own id. */
export async function mailCaller(
  tx: Db,
  { id, email, language }: Caller,
  link: string,
  notice: Wording,
) {
  if (!email) throw new Problem(422, 'Your login has no email address. Add one under My login.');
  await sendMail(tx, email, {
    kind: askedMail,
    link,
    notice,
    languages: [language ?? 'en'],
    tracking: { about: id, senderId: id },
  });
}
