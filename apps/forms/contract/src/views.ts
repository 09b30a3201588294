import { documentSchema, maybe, publishView } from '@hearth/contracts';
import * as z from 'zod';
import { fillers, subjects } from './builder/definition';

/** What a child's next carer needs of an assessment. The texts are a home's own words, and may name it. */
export const publishedAssessments = publishView('forms.published_assessments', {
  providerId: z.string(),
  childId: z.string(),
  filedAt: z.date(),
  allergiesOrLimits: maybe,
  specialDiets: maybe,
  /** Its physical complaints or, in a row of its own, an addendum. */
  remarks: maybe,
  /** Entries of the agency's list, as they are worded now. */
  calming: z.array(z.string()),
  otherCalming: maybe,
});

/** The agency's own forms, each as it was last published or, until then, as it is drafted. */
export const publishedDesigns = publishView('forms.published_designs', {
  id: z.string(),
  /** In English. */
  title: z.string(),
  about: z.enum(subjects),
  filledBy: z.enum(fillers),
  published: z.boolean(),
  retired: z.boolean(),
});

/** The forms that were sent for an item of a licensing checklist. */
export const publishedChecklistForms = publishView('forms.published_checklist_forms', {
  id: z.string(),
  /** A later form has a higher one. */
  number: z.number(),
  providerId: z.string(),
  designId: z.string(),
  subjectId: z.string(),
  authorId: z.string(),
  personal: z.boolean(),
  staffOnly: z.boolean(),
  blocks: documentSchema.shape.blocks,
  date: z.string(),
});

/** Each record that says a child was with a home on a day. Read it for one home. */
export const publishedChildDays = publishView('forms.published_child_days', {
  kind: z.enum(['logs', 'forms', 'visits', 'trips']),
  providerId: z.string(),
  childIds: z.array(z.string()),
  date: z.string(),
});

export const publishedLeads = publishView('forms.published_leads', {
  id: z.string(),
  referrerId: maybe,
  homeId: maybe,
  createdAt: z.date(),
});
