import { languages } from '@hearth/contracts';
import { accountPaths, beforeToken, securityNotices } from '@hearth/gateway-contract';
import { agencySettings } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import { type Tracking } from '@hearth/server/outbox';
import { newToken, seal } from '@hearth/server/platform';
import { Not } from 'typeorm';
import { User } from './account.entities';
import { issueLink } from './links';
import { passwordIsAllowed } from './ways-in';

type Addressee = Pick<User, 'id' | 'name' | 'username'> & { email: string };

const letters = {
  invitation: {
    path: beforeToken(accountPaths.resetPassword),
    subject: 'Your invitation to the {{agency}} portal{{whose}}',
    text: 'You have a login to the portal. Choose your password with this link, which works once, for seven days.',
  },
  reset: {
    path: beforeToken(accountPaths.resetPassword),
    subject: 'Reset your password for the {{agency}} portal{{whose}}',
    text: 'Choose a new password with this link, which works once, for an hour. If you use a passkey, you may have to add it again afterward. If you did not ask for this link, you need do nothing.',
  },
  email: {
    path: beforeToken(accountPaths.confirmEmail),
    subject: 'Confirm your email address for the {{agency}} portal{{whose}}',
    text: 'Confirm that this is your new address with this link, which works once, for a day.',
  },
};

/** In place of an invitation or a reset link, for staff whose passwords are off. */
const withoutPassword = {
  path: accountPaths.signIn,
  subject: 'How to log in to the {{agency}} portal{{whose}}',
  text: 'You need no password for the portal. Open it, and choose to log in with your work account.',
};

/**
 * By the login and not by the address, which may be its next or its last one. Someone who has never
 * signed in has had no chance to choose, and gets every language.
 */
async function languagesOf(db: Db, id: string) {
  const { language, lastSignInAt } = await db.findOneByOrFail(User, { id });
  return language || lastSignInAt ? [language ?? 'en'] : [...languages];
}

export async function mailLink(
  tx: Db,
  secretKey: string,
  purpose: keyof typeof letters,
  { id, name, username, email }: Addressee,
  tracking?: Tracking,
) {
  const hasToken = purpose === 'email' || (await passwordIsAllowed(tx, id));
  const { path, subject, text } = hasToken ? letters[purpose] : withoutPassword;
  const token = newToken();
  const agency = (await agencySettings(tx)).name;
  const shared = purpose !== 'email' && (await tx.existsBy(User, { email, id: Not(id) }));
  const to = {
    address: email,
    languages: await languagesOf(tx, id),
    sealedToken: hasToken ? seal(secretKey, token) : undefined,
  };
  const paragraphs = [
    'Hello {{name}},',
    'Your username is {{username}}.',
    ...(shared
      ? ['This link is for {{name}} alone. You share this address, so log in with your username.']
      : []),
    text,
  ];
  const [mailId = null] = await notify(tx, to, {
    ...{ ...tracking, kind: securityNotices, link: path },
    title: { text: subject, values: { agency, whose: shared ? `: ${name}` : '' } },
    text: paragraphs.map((one) => ({ text: one, values: { name, username } })),
  });
  await issueLink(tx, purpose, { userId: id, email, mailId }, token);
}

/** Tells a login's owner what was done to it, in case it was not them. */
export async function mailNews(
  tx: Db,
  { id, email, username }: Pick<User, 'id' | 'email' | 'username'>,
  news: string,
) {
  if (!email) return;
  await notify(
    tx,
    { address: email, languages: await languagesOf(tx, id) },
    {
      kind: securityNotices,
      title: { text: news },
      text: {
        text: '{{news, term}} for the login {{username}}. If you did not do this or ask for it, call us now.',
        values: { news, username },
      },
      link: '/',
    },
  );
}
