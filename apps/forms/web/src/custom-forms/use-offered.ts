import { READ_CHILDREN } from '@hearth/contracts';
import { wordsIn, type Wording } from '@hearth/forms-contract';
import { language, readQuery, useCan, useChosenHomeId, useQuery } from '@hearth/web';

/** The agency's own words, in the language that is shown. */
export const own = (wording: Wording) => wordsIn(language(), wording);

/** The agency's own forms for the chosen home. */
export function useOffered() {
  const providerId = useChosenHomeId() ?? '';
  return useQuery({
    ...readQuery('/api/forms/providers/{providerId}/offered-forms', { path: { providerId } }),
    enabled: useCan(READ_CHILDREN) && providerId !== '',
  });
}
