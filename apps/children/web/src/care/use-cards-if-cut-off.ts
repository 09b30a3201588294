import { childPaths } from '@hearth/children-contract';
import { isFamily } from '@hearth/contracts';
import { mayPass, signal, useCaller, useGoTo, useUrlState, withSearch } from '@hearth/web';
import { useEffect } from 'react';

interface Read {
  data: unknown;
  failureReason: unknown;
}

/** With no signal, a family goes on to the cards, which its own phone has kept. */
export function useCardsIfCutOff({ data, failureReason }: Read) {
  const [caller, hasSignal] = [useCaller(), signal.useValue()];
  // A read that hangs has no failure to show.
  const failed = mayPass(failureReason) || (caller.ownDevice && !hasSignal);
  const cutOff = isFamily(caller) && !data && failed;
  const child = useUrlState().search.get('child');
  const goTo = useGoTo();
  useEffect(() => {
    if (cutOff) goTo(withSearch(childPaths.cards, { child }), { replace: true });
  });
}
