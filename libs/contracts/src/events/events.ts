import type { ServiceName } from '../common/services';

/** What one part of the portal tells the others, through the outbox. */
export interface Events {
  'staff.email-changed': { from: string; to: string };
  'placement.started': { placementId: string };
  'placement.ended': { placementId: string };
}

export type EventName = keyof Events;

export const subscribers: Record<EventName, readonly ServiceName[]> = {
  'staff.email-changed': ['provider-records'],
  'placement.started': [],
  'placement.ended': [],
};
