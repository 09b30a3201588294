import { maybe, publishView } from '@hearth/contracts';
import * as z from 'zod';
import { stayKinds } from './placements/sections';

const id = z.string();

export const publishedChildren = publishView('children.published_children', {
  id,
  number: z.string(),
  name: z.string(),
  birthDate: z.string(),
});

/** Each child as each home may know them: as they are while they are there, and as they were once they have left. */
export const publishedKnownChildren = publishView('children.published_known_children', {
  providerId: maybe,
  id,
  stayed: z.boolean(),
  name: z.string(),
  /** Null while a home knows no more than a first name, before a respite. */
  birthDate: maybe,
  gender: maybe,
  race: maybe,
  raceId: maybe,
  officeAddress: maybe,
});

const stay = {
  id,
  version: z.number(),
  childId: id,
  providerId: maybe,
  kind: z.enum(stayKinds),
  beginDate: z.string(),
  endDate: maybe,
  rate: z.number().nullable(),
  place: z.string(),
  ended: z.boolean(),
};

/** All that were entered, also by mistake. */
export const publishedPlacements = publishView('children.published_placements', {
  ...stay,
  mistaken: z.boolean(),
  canceled: z.boolean(),
  opened: z.boolean(),
});

/** Those that took place, or will. `current` opens the child's record to the home. */
export const publishedStays = publishView('children.published_stays', {
  ...stay,
  current: z.boolean(),
});

/** The children who are in care and have no placement, or who wait for adoption. */
export const publishedWaiting = publishView('children.published_waiting', { id });

/** The records that are open with a reason at this moment, and to whom. */
export const publishedOpenings = publishView('children.published_openings', {
  childId: id,
  userId: id,
});

/** The appointments and visits that a child went to. Each is of the one home that had the child for it, with the texts that hold for that home. */
export const publishedOutings = publishView('children.published_outings', {
  id,
  childId: id,
  kind: z.string(),
  date: z.string(),
  time: maybe,
  place: maybe,
  driver: maybe,
  providerId: id,
});
