import {
  askedMail,
  fill,
  translator,
  type Caller,
  type Language,
  type MailKind,
  type Translate,
} from '@hearth/contracts';
import { spanish } from '@hearth/contracts/spanish';
import type { Home } from '../access/homes';
import { agencySettings } from '../agency/agency';
import type { Db } from '../database/database';
import { Problem } from '../http/problem';
import { unseal } from '../platform/sealing';
import { enqueue, type Tracking } from './outbox';

export const translators: Record<Language, Translate> = {
  en: fill,
  es: translator('es', spanish),
};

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
  const users = await db.query<{ language: Language | null; wants: boolean }[]>(
    `SELECT language, $2 <> ALL(unwanted_mail) AS wants FROM gateway.published_mail_choices
     WHERE email = $1 ORDER BY NOT in_use FETCH FIRST ROW WITH TIES`,
    [address, kind],
  );
  if (users.length === 0) return ['en' as const];
  return [
    ...new Set(users.filter(({ wants }) => wants).map(({ language }) => language ?? 'en')),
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
  const versions = languages.map((one) => (inside ? inFull : notice)(translators[one]));
  const mail: Mail = {
    ...{ ...envelope, to, kind: kind.name, languages },
    subject: versions.map(({ subject }) => subject).join(' / '),
    text: versions.map(({ text }) => text).join('\n\n'),
    fileIds: versions[0]?.fileIds ?? [],
  };
  return enqueue(tx, 'mail', mail, tracking);
}

/** The home's worker or, if it has none or their login is locked, the agency's inbox. */
async function workerAddress(db: Db, { workerEmail }: Home): Promise<string | null> {
  const locked = await db.query<unknown[]>(
    'SELECT FROM gateway.published_users WHERE email = $1 AND locked',
    [workerEmail],
  );
  return workerEmail && locked.length === 0 ? workerEmail : (await agencySettings(db)).inbox;
}

export async function mailWorker(tx: Db, home: Home, letter: Letter): Promise<void> {
  const to = await workerAddress(tx, home);
  if (to) await sendMail(tx, to, letter);
}

export async function agreesToMail(db: Db, providerId: string): Promise<boolean> {
  const agreed = await db.query<unknown[]>(
    'SELECT FROM provider_records.published_mail_consents WHERE provider_id = $1',
    [providerId],
  );
  return agreed.length > 0;
}

async function loginAddresses(db: Db, providerId: string): Promise<string[]> {
  const logins = await db.query<{ email: string }[]>(
    `SELECT u.email FROM gateway.published_users u
     JOIN provider_records.published_members m ON m.id = u.member_id AND m.active
     WHERE m.provider_id = $1 AND u.email IS NOT NULL AND NOT u.locked AND NOT u.lapsed`,
    [providerId],
  );
  return logins.map(({ email }) => email);
}

/** Tells each of a home's logins, or those at `addresses`, as far as the home has agreed to it. */
export async function mailFamily(tx: Db, providerId: string, letter: Letter, addresses?: string[]) {
  if (letter.kind.needsConsent && !(await agreesToMail(tx, providerId))) return;
  for (const to of new Set(addresses ?? (await loginAddresses(tx, providerId))))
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
