import { askedNotices, type Language, type Translate } from '@hearth/contracts';
import { known } from '../access/known';
import { agencySettings } from '../agency/agency';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { isAnyOf } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { enqueueAll } from '../outbox/outbox';
import { translatorOf } from '../platform/languages';
import { unseal } from '../platform/sealing';
import { priorityOf, type Notice, type ToAddress, type Wording } from './notice';

/** An outbox payload for the mail queue. */
export interface Mail extends Omit<ToAddress, 'address'> {
  to: string;
  kind?: string;
  /** A path in the portal, which the worker puts after PUBLIC_URL. */
  link: string;
  subject: string;
  text: string;
  fileIds: string[];
}

export const linkOf = ({ link, sealedToken }: Mail, secretKey: string) =>
  sealedToken ? `${link}/${unseal(secretKey, sealedToken)}` : link;

export const isInside = (domains: string[], address: string) =>
  domains.some((domain) => address.endsWith(`@${domain}`));

/** For each address, the languages of those of its logins that want this kind. Other addresses get all, in English. */
async function languagesAt(db: Db, addresses: string[], kind: string) {
  const chosen = rowsOf(known.mailChoices.answer);
  const users = await readAll(
    db,
    select(pick(chosen, 'email', 'language', 'unwantedMail', 'inUse'))
      .from(chosen)
      .where(isAnyOf(chosen.email, addresses)),
  );
  const byAddress = new Map<string | null, typeof users>();
  for (const user of users) byAddress.set(user.email, [...(byAddress.get(user.email) ?? []), user]);
  return (address: string): Language[] => {
    const all = byAddress.get(address);
    if (!all) return ['en'];
    const deciding = all.some(({ inUse }) => inUse) ? all.filter(({ inUse }) => inUse) : all;
    const wanting = deciding.filter(({ unwantedMail }) => !unwantedMail.includes(kind));
    return [...new Set(wanting.map(({ language }) => language ?? 'en'))].sort();
  };
}

const inBrief =
  ({ title, text = [] }: Notice): Wording =>
  (t: Translate) => ({
    subject: t(title.text, title.values),
    text:
      [text]
        .flat()
        .map((paragraph) => t(paragraph.text, paragraph.values))
        .join('\n\n') || t('Log in to the portal to read it.'),
  });

/** Nobody gets a kind that they have turned off, and no address gets it twice. Returns the ids of the mails. */
export async function sendMail(tx: Db, addressees: ToAddress[], notice: Notice) {
  const once = new Map(addressees.map((one) => [one.address, one]));
  if (once.size === 0) return [];
  const { kind, link, inFull, about, senderId } = notice;
  const wantedAt = await languagesAt(tx, [...once.keys()], kind.name);
  const domains = inFull ? (await agencySettings(tx)).mailDomains : [];
  const mails = [...once.values()].flatMap(({ address: to, ...envelope }): Mail[] => {
    const wanted = wantedAt(to);
    if (wanted.length === 0) return [];
    const languages = envelope.languages ?? wanted;
    const write = ((kind === askedNotices || isInside(domains, to)) && inFull) || inBrief(notice);
    const versions = languages.map((one) => write(translatorOf(one)));
    return [
      {
        ...{ ...envelope, to, link, kind: kind.name, languages },
        subject: versions.map(({ subject }) => subject).join(' / '),
        text: versions.map(({ text }) => text).join('\n\n'),
        fileIds: versions[0]?.fileIds ?? [],
      },
    ];
  });
  return enqueueAll(tx, 'mail', mails, { about, senderId, priority: priorityOf(notice) });
}
