import { ANSWER_REQUESTS, type Permission } from '../access/permissions';

export interface MailKind<Name extends string = string> {
  name: Name;
  /** What a family, and what staff, read beside its tick. Without either, it is always sent. */
  family?: string;
  staff?: [label: string, needs: Permission];
  /** It goes to a family only if the home has agreed to agency email. */
  needsConsent?: boolean;
}

/** Sent because someone just chose to send it, such as a statement to themselves. */
export const askedMail: MailKind<'asked'> = { name: 'asked' };

export const requestMail: MailKind<'requests'> = {
  name: 'requests',
  family: 'Answers to my requests',
  staff: ['Requests and replies from my homes', ANSWER_REQUESTS],
  needsConsent: true,
};
