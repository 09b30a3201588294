import { states, type Page, type Published, type PublishedQuery } from '@hearth/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { pathQuery } from '../api/reading';
import { language } from '../language/translate';
import { useUrlState } from '../navigation/url-state';

/** The reader's language, and from the address whom an editor previews as, or a visitor's state. */
export function useReader() {
  const { search, oneOf } = useUrlState();
  return { as: search.get('as') ?? undefined, state: oneOf('state', states), language: language() };
}

/** A page of what editors have published for this reader. */
export function usePublished(asked: Partial<PublishedQuery>) {
  const query = { ...useReader(), ...asked };
  return useQuery({
    ...pathQuery<Page<Published>>('/api/content-management/published', query),
    placeholderData: keepPreviousData,
  });
}
