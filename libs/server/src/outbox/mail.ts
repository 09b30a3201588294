import type { Caller } from '@hearth/contracts';
import { Problem } from '../http/problem';
import type { Home } from '../access/homes';
import { agencySettings } from '../agency/agency';
import type { Db } from '../database/database';
import { unseal } from '../platform/sealing';
import { enqueue } from './outbox';

interface Wording {
  subject: string;
  text: string;
}

/** An outbox payload for the mail queue. */
export interface Mail extends Wording {
  to: string;
  /** A path in the portal, which the worker puts after PUBLIC_URL. */
  link: string;
  /** A one-time token that ends the link, sealed so that the outbox does not give it away. */
  sealedToken?: string;
  /** For mail to someone who has no login, and so answers by mail. */
  replyTo?: string;
  fileIds: string[];
}

export const linkOf = ({ link, sealedToken }: Mail, secretKey: string) =>
  sealedToken ? `${link}/${unseal(secretKey, sealedToken)}` : link;

interface Letter {
  to: string;
  link: string;
  /** For the agency's own mail domains. */
  inFull: Wording & { fileIds: string[] };
  /** For any other address. It must hold no name and nothing that a person typed. */
  notice: Wording;
}

export async function sendMail(tx: Db, { to, link, inFull, notice }: Letter): Promise<void> {
  const { mailDomains } = await agencySettings(tx);
  const inside = mailDomains.some((domain) => to.endsWith(`@${domain}`));
  const mail: Mail = { to, link, ...(inside ? inFull : { ...notice, fileIds: [] }) };
  await enqueue(tx, 'mail', mail);
}

/** Mail that reads the same at any address, so it must name no child and hold nothing typed. */
export async function sendNotice(tx: Db, notice: Omit<Mail, 'fileIds'>): Promise<void> {
  await enqueue(tx, 'mail', { ...notice, fileIds: [] });
}

/** The home's worker or, if it has none or their login is locked, the agency's inbox. */
export async function workerAddress(db: Db, { workerEmail }: Home): Promise<string | null> {
  const locked = await db.query<unknown[]>(
    'SELECT FROM gateway.published_users WHERE email = $1 AND locked',
    [workerEmail],
  );
  return workerEmail && locked.length === 0 ? workerEmail : (await agencySettings(db)).inbox;
}

export async function mailWorker(tx: Db, home: Home, letter: Omit<Letter, 'to'>): Promise<void> {
  const to = await workerAddress(tx, home);
  if (to) await sendMail(tx, { ...letter, to });
}

/** Tells each of a home's logins that has an address. */
export async function mailFamily(tx: Db, providerId: string, notice: Omit<Mail, 'fileIds' | 'to'>) {
  const logins = await tx.query<{ to: string }[]>(
    `SELECT u.email AS to FROM gateway.published_users u
     JOIN provider_records.published_members m ON m.id = u.member_id AND m.active
     WHERE m.provider_id = $1 AND u.email IS NOT NULL AND NOT u.locked`,
    [providerId],
  );
  for (const { to } of logins) await sendNotice(tx, { ...notice, to });
}

/** What a signed-in person asks to have sent to their own address goes in full, at any domain. */
export async function mailCaller(
  tx: Db,
  { email: to }: Caller,
  mail: Omit<Mail, 'to'>,
): Promise<void> {
  if (!to) throw new Problem(422, 'Your login has no email address. Add one under My login.');
  await enqueue(tx, 'mail', { ...mail, to });
}
