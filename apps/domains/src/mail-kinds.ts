import { agreementMail, signingMail } from '@hearth/agreements-contract';
import { placementMail } from '@hearth/children-contract';
import { askedMail, can, isFamily, requestMail, type HasRoles } from '@hearth/contracts';
import { formMail, incidentMail, leadMail, mileageMail } from '@hearth/forms-contract';
import { auditMail, reachMail, securityMail } from '@hearth/gateway-contract';

export const mailKinds = [
  securityMail,
  reachMail,
  auditMail,
  signingMail,
  incidentMail,
  leadMail,
  askedMail,
  requestMail,
  placementMail,
  formMail,
  mileageMail,
  agreementMail,
];

/** The kinds that this person gets, and may turn off. */
export const mailChoices = (user: HasRoles) =>
  mailKinds.flatMap(({ name: kind, family, staff, needsConsent }) => {
    const label = isFamily(user) ? family : staff && can(user, staff[1]) && staff[0];
    return label ? [{ kind, label, needsConsent }] : [];
  });
