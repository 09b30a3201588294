import { useRead } from '@hearth/web';

/** For staff: where a child lives, and the respites that are booked. */
export const useStanding = (childId: string) =>
  useRead('/api/children/children/{childId}/summary', { path: { childId } });
