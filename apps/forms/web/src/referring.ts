export { Leads } from './referrals/Leads';
export { FosterParentReferral, Inquiry, PowerOfYou, PublicPowerOfYou } from './referrals/Referral';
