import { addHours } from 'date-fns/addHours';
import { lockFor, type Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { OutboxEntry } from '@hearth/server/outbox';
import { hashToken, newToken } from '@hearth/server/platform';
import { In, IsNull, MoreThan, type FindOptionsWhere } from 'typeorm';
import { Link, type LinkPurpose } from './account.entities';

const lifetimeHours: Record<LinkPurpose, number> = {
  setup: 24,
  invitation: 7 * 24,
  reset: 1,
  email: 24,
};

const refusals: Record<LinkPurpose, string> = {
  setup: 'This link has been used or has expired. Log in, or restart Hearth for a new one.',
  invitation: 'Your password reset link has expired. Please log in or resend the link',
  reset: 'Your password reset link has expired. Please log in or resend the link',
  email: 'This link has been used or has expired. Log in and change your address again.',
};

/** Returns the token. Earlier links stay good, so that a stranger cannot cancel one by asking again. */
export async function issueLink(
  tx: Db,
  purpose: LinkPurpose,
  about: Partial<Pick<Link, 'userId' | 'email' | 'mailId'>> = {},
  token = newToken(),
) {
  const expiresAt = addHours(Date.now(), lifetimeHours[purpose]);
  await tx.insert(Link, { ...about, purpose, expiresAt, tokenHash: hashToken(token) });
  return token;
}

export const deadLink = (purpose: LinkPurpose) => new Problem(410, refusals[purpose]);

export async function findLink(
  db: Db,
  token: string,
  ...purposes: [LinkPurpose, ...LinkPurpose[]]
) {
  const link = await db.findOneBy(Link, {
    tokenHash: hashToken(token),
    purpose: In(purposes),
    expiresAt: MoreThan(new Date()),
  });
  if (link?.usedWith && link.purpose !== 'email')
    throw new Problem(
      410,
      'Your password is already saved, so this link has expired. Please log in.',
    );
  if (!link || link.usedWith) throw deadLink(purposes[0]);
  return link;
}

/**
 * Does what a link is for, once. The very same call again, as after a lost answer, succeeds and does
 * nothing. It is known by its random `id`, so a used link is no way to try out passwords.
 */
export async function spendLink(
  tx: Db,
  { token, id = newToken(), password }: { token: string; id?: string; password?: string },
  purposes: [LinkPurpose, ...LinkPurpose[]],
  act: (link: Link) => Promise<void>,
): Promise<void> {
  const [tokenHash, usedWith] = [hashToken(token), hashToken([token, id, password].join(' '))];
  await lockFor(tx, tokenHash);
  if (await tx.existsBy(Link, { tokenHash, usedWith })) return;
  const link = await findLink(tx, token, ...purposes);
  await act(link);
  await tx.upsert(Link, { ...link, usedWith, mailId: null }, ['tokenHash']);
}

/** Ends links, and takes back the mail with them that has not gone out yet. */
export async function dropLinks(tx: Db, which: FindOptionsWhere<Link> & { userId: string }) {
  const mailIds = (await tx.findBy(Link, which)).flatMap(({ mailId }) => mailId ?? []);
  await tx.delete(Link, which);
  await tx.delete(OutboxEntry, { id: In(mailIds), doneAt: IsNull() });
}
