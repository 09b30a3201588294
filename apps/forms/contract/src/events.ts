import { defineEvent } from '@hearth/contracts';

/** Set for a few hours before an incident's 24 are up. */
export const incidentNearlyDue = defineEvent<{ formId: string; noteId?: string }>(
  'incident.nearly-due',
  ['forms'],
);

/** A form that a home's licensing checklist asks for. */
export const checklistFormSent = defineEvent<{ formId: string; fileIds: string[] }>(
  'form.sent-for-checklist',
  ['provider-records'],
);

/** Raised again each month for one that repeats, until its `version` changes. `after` is the last home that has been told. */
export const formAssigned = defineEvent<{ id: string; version: number; after?: string }>(
  'form.assigned',
  ['forms'],
);
