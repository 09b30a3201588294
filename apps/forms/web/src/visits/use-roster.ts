import type { RosterHome } from '@hearth/forms-contract';
import { isRefusal, useRead } from '@hearth/web';

/** The homes of the caseload. A worker's device keeps them. */
export const useRoster = () => useRead('/api/forms/roster');

/** Who lives in a home, as the portal says or, until it does, as the device has it. */
export function useRosterHome(providerId: string) {
  const query = useRead('/api/forms/providers/{providerId}/roster', { path: { providerId } });
  const roster = useRoster();
  const kept = roster.data?.items.find(({ id }) => id === providerId);
  const home: RosterHome | undefined =
    query.data ?? (isRefusal(query.error, 404) ? undefined : kept);
  return { home, query, isPending: roster.isPending };
}
