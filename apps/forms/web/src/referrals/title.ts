import { referralTitle, type ReferralKind } from '@hearth/forms-contract';
import { term, usePortal } from '@hearth/web';

export function useReferralTitle() {
  const program = usePortal().data?.referralProgram;
  return (kind: ReferralKind) => term(referralTitle(kind, program));
}
