import type { FormContext } from '@hearth/forms-contract';
import { useCaller, useUrlState } from '@hearth/web';

/** The child and the reporter, as far as the address, the login or the home leaves no doubt. */
export function usePeople() {
  const [wanted, { memberId }] = [useUrlState().search.get('child'), useCaller()];
  return ({ children, members }: FormContext) => {
    const current = children.filter((child) => child.current);
    const child =
      children.find(({ id }) => id === wanted) ?? (current.length === 1 ? current[0] : undefined);
    return {
      child,
      childId: child?.id,
      memberId: memberId ?? (members.length === 1 ? members[0]?.id : undefined),
    };
  };
}
