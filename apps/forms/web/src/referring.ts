import type { formRoutes } from '@hearth/forms-contract';
import type { Screens } from '@hearth/web';
import { Leads } from './referrals/Leads';
import { FosterParentReferral, Inquiry, PowerOfYou, PublicPowerOfYou } from './referrals/Referral';

export default {
  powerOfYou: PowerOfYou,
  leads: Leads,
  referral: FosterParentReferral,
  publicPowerOfYou: PublicPowerOfYou,
  inquiry: Inquiry,
} satisfies Screens<typeof formRoutes.bundles.referring>;
