import { dateIn } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { useSearchParams } from 'react-router';
import { answer, call } from '../api/client';
import { signal } from '../api/signal';
import { domainAnswers } from '../domains/answers';
import { orCopy } from '../offline/kept-reads';
import { usePortal } from './agency';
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

/** As much of a home as every screen may need. */
export interface HomeInBrief {
  id: string;
  number: string;
  name: string;
  today: string;
  timeZone: string;
  license: { number: string } | null;
  /** Who gets what the home sends, unless the agency does. */
  answeredBy: string | null;
  inCaseload: boolean;
  someInReach: boolean;
  sealed: boolean;
}

/** It shares its answer with `readQuery` of the same operation. */
export function homeInBriefQuery(providerId: string) {
  const [path, params] = [domainAnswers.homeOperation, { path: { providerId } }];
  return {
    queryKey: [path, params],
    queryFn: () => orCopy([path, params], () => answer(call<HomeInBrief>('get', path, { params }))),
  };
}

/** The home of a screen that is about one. */
export const useHome = () => useQuery(homeInBriefQuery(useHomeId()));

/** The date of the screen's home or, until that is known and where there is none, the agency's. */
export function useToday(): string {
  const id = use(HomeContext);
  const home = useQuery({ ...homeInBriefQuery(id ?? ''), enabled: id !== null }).data;
  const [online, portal, caller] = [signal.useValue(), usePortal().data, use(CallerContext)];
  if (!home) return dateIn(caller?.agencyZone ?? portal?.timeZone);
  // With no signal, what the portal last said may be days old.
  return online ? home.today : dateIn(home.timeZone);
}
