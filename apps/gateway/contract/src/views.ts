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
  /** A family's login has none until its invitation has been accepted. */
  hasPassword: z.boolean(),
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

/** Staff users, auditors among them. */
export const publishedStaff = publishView('gateway.published_staff', {
  id: z.string(),
  name: z.string(),
  email: maybe,
  roles: z.array(z.enum(roles)),
  locked: z.boolean(),
  supervisorId: maybe,
  /** They can be a home's worker: their roles allow it, and they are not locked. */
  working: z.boolean(),
});

/** Each worker who is away today, with their cover and, while that one is away too, with the cover's cover. */
export const publishedCovers = publishView('gateway.published_covers', {
  userId: z.string(),
  lastDay: z.string(),
  coverId: z.string(),
  /** This one is at work. At most one of a worker's covers is. */
  standsIn: z.boolean(),
});

/** Each seal is on a home or on a child. */
export const publishedSeals = publishView('gateway.published_seals', {
  providerId: maybe,
  childId: maybe,
  staffIds: z.array(z.string()),
});

/** A staff user was in each until the day before its `endDate`. */
export const publishedEarlierTeams = publishView('gateway.published_earlier_teams', {
  userId: z.string(),
  endDate: z.string(),
  teamId: maybe,
});
