import { agencySettings } from '../agency/agency';
import type { Db } from '../database/database';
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
  fileIds: string[];
}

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
