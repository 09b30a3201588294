import { READ_CHILDREN } from '@hearth/contracts';
import { wordsIn, type Wording } from '@hearth/forms-contract';
import { CallerContext, language, readQuery, useCan, useChosenHomeId, useQuery } from '@hearth/web';
import { use } from 'react';

/** The agency's own words, in the language that is shown. */
export const own = (wording: Wording) => wordsIn(language(), wording);

/** The agency's own forms for the chosen home. A list needs no questions, but an own phone has only the whole in its copy. */
export function useOffered({ forList = false, afresh = false } = {}) {
  const { ownDevice } = use(CallerContext) ?? {};
  const brief = forList && !ownDevice && { query: { brief: 'true' } };
  const providerId = useChosenHomeId() ?? '';
  return useQuery({
    ...readQuery('/api/forms/providers/{providerId}/offered-forms', {
      path: { providerId },
      ...brief,
    }),
    ...(afresh && { refetchOnMount: 'always' }),
    enabled: useCan(READ_CHILDREN) && providerId !== '',
  });
}
