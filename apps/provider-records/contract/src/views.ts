import { maybe, publishView } from '@hearth/contracts';
import * as z from 'zod';
import { availabilityFields } from './availability/fields';

const [id, name] = [z.string(), z.string()];

export const publishedHomes = publishView('provider_records.published_homes', {
  id,
  number: z.string(),
  name,
  type: z.string(),
  typeId: id,
  email: maybe,
  phone: maybe,
  state: z.string(),
  county: maybe,
  timeZone: z.string(),
  /** The date in its own time zone. */
  today: z.string(),
  active: z.boolean(),
  endDate: maybe,
  trainingDate: maybe,
  hasTaxNumber: z.boolean(),
  /** The worker's login, if they have one. */
  workerUserId: maybe,
  workerName: maybe,
  workerEmail: maybe,
  workerPhone: maybe,
  office: maybe,
  billingAddress: maybe,
});

export const publishedMembers = publishView('provider_records.published_members', {
  id,
  providerId: id,
  name,
  type: z.string(),
  email: maybe,
  active: z.boolean(),
});

/** Past ones too. */
export const publishedAddresses = publishView('provider_records.published_addresses', {
  providerId: id,
  street: z.string(),
  phone: maybe,
});

/** Each home with the staff user who is its worker today. */
export const publishedCaseloads = publishView('provider_records.published_caseloads', {
  providerId: id,
  userId: id,
});

/** Each home's workers, past ones too. Of those who cover a day, up to but not on `endDate`, the lowest `rank` had the home. */
export const publishedAssignments = publishView('provider_records.published_assignments', {
  providerId: id,
  userId: maybe,
  beginDate: maybe,
  endDate: maybe,
  rank: z.number(),
});

/** A home lay in each until the day before its `endDate`. */
export const publishedEarlierCounties = publishView('provider_records.published_earlier_counties', {
  providerId: id,
  state: z.string(),
  county: z.string(),
  endDate: z.string(),
});

/** The homes that have agreed to agency email. */
export const publishedMailConsents = publishView('provider_records.published_mail_consents', {
  providerId: id,
});

/** When a member, or their home, came back after an end. */
export const publishedReopenings = publishView('provider_records.published_reopenings', {
  memberId: id,
  at: z.date(),
});

export const publishedTraining = publishView('provider_records.published_training', {
  id,
  memberId: maybe,
  void: z.boolean(),
});

/** What each family last said about taking children. */
export const publishedAvailability = publishView('provider_records.published_availability', {
  providerId: id,
  availability: z.enum(availabilityFields.availability.options).nullable(),
  notUntil: maybe,
});

const count = z.number().nullable();

/** Whom a home may, and wants to, take in. */
export const publishedCare = publishView('provider_records.published_care', {
  providerId: id,
  capacity: count,
  licensed: z.boolean(),
  licenseStanding: maybe,
  licensedUntil: maybe,
  caregivers: z.number(),
  /** Their birth dates, where they are known. */
  ownChildren: z.array(maybe),
  refusedLevels: z.array(z.string()),
  refusedConditions: z.array(z.string()),
  preferences: z.array(
    z.object({
      youngestAge: count,
      oldestAge: count,
      gender: maybe,
      capacity: count,
      ageIsFlexible: z.boolean(),
      genderIsFlexible: z.boolean(),
      respiteOnly: z.boolean(),
      willTakeRespite: z.boolean(),
    }),
  ),
});

/**
 * How each home's checklist stands today. All but `unmet` leave out what an open renewal asks for, which
 * is not yet due. A home with no `items` has no list, and so no checks on record.
 */
export const publishedChecks = publishView('provider_records.published_checks', {
  providerId: id,
  items: z.number(),
  missing: z.number(),
  lapsed: z.number(),
  failed: z.number(),
  expiring: z.number(),
  /** The last decision on it was a denial, and no license has begun since. */
  denied: z.boolean(),
  /** The earliest expiry, which may have passed. */
  firstExpiry: maybe,
  /** Of the whole list, while an application is under way. */
  unmet: z.number().nullable(),
  /** Those of them that are the family's to meet. */
  unmetByFamily: z.number().nullable(),
});

/** The items that a form meets, and that are not in order or soon will not be. Read it for one home. */
export const publishedFormItems = publishView('provider_records.published_form_items', {
  providerId: id,
  designId: id,
  subjectId: id,
  subjectName: maybe,
  staffOnly: z.boolean(),
  personal: z.boolean(),
  signed: z.boolean(),
  /** These two are of the last form that was sent for it, if that came back. */
  returnedFormId: maybe,
  reason: maybe,
});

/** Each form under each item that it was sent for. It has no `fate` while it waits, or once it is accepted. */
export const publishedSentForms = publishView('provider_records.published_sent_forms', {
  providerId: id,
  formId: id,
  staffOnly: z.boolean(),
  /** `withdrawn` is said of the application that it was sent for. */
  fate: z.enum(['returned', 'replaced', 'taken-back', 'withdrawn']).nullable(),
});

/** One row. Until a template is on, nobody can put a check on record. */
export const publishedLicensing = publishView('provider_records.published_licensing', {
  inUse: z.boolean(),
});
