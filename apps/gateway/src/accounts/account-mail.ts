import { agencySettings, seal, sendNotice, type Db } from '@hearth/server';
import type { User } from './account.entities';
import { issueLink } from './links';

type Addressee = Pick<User, 'id' | 'name' | 'username'> & { email: string };

const letters = {
  invitation: {
    path: '/reset-password',
    subject: (agency: string) => `Your invitation to the ${agency} portal`,
    text: 'You have a login to the portal. Choose your password with this link, which works once, for seven days.',
  },
  reset: {
    path: '/reset-password',
    subject: (agency: string) => `Reset your password for the ${agency} portal`,
    text: 'Choose a new password with this link, which works once, for an hour. If you did not ask for it, you need do nothing.',
  },
  email: {
    path: '/confirm-email',
    subject: (agency: string) => `Confirm your email address for the ${agency} portal`,
    text: 'Confirm that this is your new address with this link, which works once, for a day.',
  },
};

export async function mailLink(
  tx: Db,
  secretKey: string,
  purpose: keyof typeof letters,
  user: Addressee,
) {
  const { path, subject, text } = letters[purpose];
  const token = await issueLink(tx, purpose, { userId: user.id, email: user.email });
  await sendNotice(tx, {
    to: user.email,
    subject: subject((await agencySettings(tx)).name),
    text: `Hello ${user.name},\n\nYour username is ${user.username}.\n\n${text}`,
    link: path,
    sealedToken: seal(secretKey, token),
  });
}

/** Tells a login's owner what was done to it, in case it was not them. */
export async function mailNews(
  tx: Db,
  { email, username }: Pick<User, 'email' | 'username'>,
  news: string,
) {
  if (!email) return;
  await sendNotice(tx, {
    to: email,
    subject: news,
    text: `${news} for the login ${username}. If you did not do this or ask for it, call us now.`,
    link: '/',
  });
}
