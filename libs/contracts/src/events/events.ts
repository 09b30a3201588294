import type { ServiceName } from '../common/services';

/** What one part of the portal tells the others, through the outbox. */
export interface Events {
  'staff.email-changed': { from: string; to: string };
  /** Of primary placements, not of respites. */
  'placement.started': { placementId: string; by: { id: string; name: string; ip: string | null } };
  'placement.ended': { placementId: string };
  /** Its end, or the move that ended it, was undone. */
  'placement.restored': { placementId: string };
  /** Set for when the next reminder is due. */
  'agreement.unsigned': { agreementId: string; round: number };
  'pdf.sealed': { subjectId: string; fileId: string; sha256: string };
  /** Set for a few hours before an incident's 24 are up. */
  'incident.nearly-due': { formId: string; noteId?: string };
  /** `replaces` is an earlier certificate of the pass, in another person's name. */
  'course.passed': { passId: string; replaces?: string | null; waitedMs?: number };
  /** Staff have given a pass's credit to another adult. */
  'credit.moved': { passId: string };
}

export type EventName = keyof Events;

export const subscribers: Record<EventName, readonly ServiceName[]> = {
  'staff.email-changed': ['provider-records'],
  'placement.started': ['children', 'agreements'],
  'placement.ended': ['children', 'agreements'],
  'placement.restored': ['children', 'agreements'],
  'agreement.unsigned': ['agreements'],
  'pdf.sealed': ['agreements'],

  'incident.nearly-due': ['forms'],
  'course.passed': ['provider-records'],
  'credit.moved': ['content-management'],
};
