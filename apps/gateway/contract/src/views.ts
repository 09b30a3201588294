import { languages, maybe, publishView, roles } from '@hearth/contracts';
import * as z from 'zod';

export const publishedUsers = publishView('gateway.published_users', {
  id: z.string(),
  username: z.string(),
  name: z.string(),
  email: maybe,
  roles: z.array(z.enum(roles)),
  memberId: maybe,
  locked: z.boolean(),
  twoStep: z.boolean(),
  temporaryPasswordAt: z.date().nullable(),
  previousSignInAt: z.date().nullable(),
  /** It ended with its member or its home, which is open again. It waits for a new invitation. */
  lapsed: z.boolean(),
});

/** Whoever can have done something: every login, and every API token. */
export const publishedActors = publishView('gateway.published_actors', {
  id: z.string(),
  kind: z.enum(['family', 'staff', 'token']),
  username: z.string(),
  name: z.string(),
  memberId: maybe,
});

export const publishedMailChoices = publishView('gateway.published_mail_choices', {
  email: maybe,
  language: z.enum(languages).nullable(),
  unwantedMail: z.array(z.string()),
  inUse: z.boolean(),
});
