import { ANSWER_REQUESTS, OVERSEE_ANSWERS, type Permission } from '../access/permissions';

export interface NoticeKind<Name extends string = string> {
  name: Name;
  /** What a family, and what staff, read beside its ticks. Without either, it is always mailed, and never pushed or texted. */
  family?: string;
  staff?: [label: string, needs: Permission];
  /** It is mailed to a family only if the home has agreed to agency email. */
  needsConsent?: boolean;
  /** Its mail cannot be turned off. */
  alwaysMailed?: boolean;
}

/** Sent because someone just chose to send it, such as a statement to themselves. */
export const askedNotices: NoticeKind<'asked'> = { name: 'asked' };

export const requestNotices: NoticeKind<'requests'> = {
  name: 'requests',
  family: 'Messages, and answers to my requests',
  staff: ['Requests and replies from my homes', ANSWER_REQUESTS],
  needsConsent: true,
};

export const lateNotices: NoticeKind<'late-answers'> = {
  name: 'late-answers',
  staff: ['Messages that have passed the reply promise', OVERSEE_ANSWERS],
  alwaysMailed: true,
};
