import { agencyToday } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { useSearchParams } from 'react-router';
import { readQuery } from '../api/reading';
import { CallerContext } from './session';

/** A family's own home, or the one that staff carry in `?provider=`. */
export function useChosenHomeId(): string | null {
  const [search] = useSearchParams();
  return use(CallerContext)?.providerId ?? (search.get('provider') || null);
}

export const HomeContext = createContext<string | null>(null);

/** The home of a screen that the route table marks as being about one. */
export function useHomeId(): string {
  const id = use(HomeContext);
  if (!id) throw new Error('This screen needs a home');
  return id;
}

export const profileQuery = (providerId: string) =>
  readQuery('/api/provider-records/providers/{providerId}/profile', { path: { providerId } });

/** The home's name, its date today, and what is in force for it. */
export const useProfile = () => useQuery(profileQuery(useHomeId()));

/** The date of the screen's home or, until that is known and where there is none, the agency's. */
export function useToday(): string {
  const id = use(HomeContext);
  return useQuery({ ...profileQuery(id ?? ''), enabled: id !== null }).data?.today ?? agencyToday();
}
