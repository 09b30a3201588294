import { agreementNotices, signingNotices } from '@hearth/agreements-contract';
import { placementNotices } from '@hearth/children-contract';
import { askedNotices, can, isFamily, requestNotices, type HasRoles } from '@hearth/contracts';
import { formNotices, incidentNotices, leadNotices, mileageNotices } from '@hearth/forms-contract';
import { auditNotices, reachNotices, securityNotices } from '@hearth/gateway-contract';

export const noticeKinds = [
  securityNotices,
  reachNotices,
  auditNotices,
  signingNotices,
  incidentNotices,
  leadNotices,
  askedNotices,
  requestNotices,
  placementNotices,
  formNotices,
  mileageNotices,
  agreementNotices,
];

/** The kinds that this person gets, and may turn off. */
export const mailChoices = (user: HasRoles) =>
  noticeKinds.flatMap(({ name: kind, family, staff, needsConsent, alwaysMailed }) => {
    const label = isFamily(user) ? family : staff && can(user, staff[1]) && staff[0];
    return label && !alwaysMailed ? [{ kind, label, needsConsent }] : [];
  });
