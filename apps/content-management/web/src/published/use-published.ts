import type { Published, PublishedQuery } from '@hearth/content-management-contract';
import { states, type Page } from '@hearth/contracts';
import {
  keepPreviousData,
  language,
  pathQuery,
  remember,
  remembered,
  usePortal,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { useEffect } from 'react';

const STATE = 'state';

export const rememberState = (state: string) => remember(STATE, state);

/** The reader's language, whom an editor previews as, and a visitor's state: from the address, or else the last one. */
export function useReader() {
  const { search, oneOf } = useUrlState();
  const served = usePortal().data?.states ?? states;
  const named = oneOf('state', served);
  useEffect(() => {
    if (named) rememberState(named);
  }, [named]);
  const state = named ?? served.find((one) => one === remembered(STATE));
  return { as: search.get('as') ?? undefined, state, language: language() };
}

/** A page of what editors have published for this reader. */
export function usePublished(asked: Partial<PublishedQuery>) {
  const query = { ...useReader(), ...asked };
  return useQuery({
    ...pathQuery<Page<Published>>('/api/content-management/published', query),
    placeholderData: keepPreviousData,
  });
}
