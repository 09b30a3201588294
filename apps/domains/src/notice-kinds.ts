import { agreementNotices, signingNotices } from '@hearth/agreements-contract';
import {
  calendarNotices,
  doseReminders,
  medicationNotices,
  offerNotices,
  placementNotices,
  respiteNotices,
} from '@hearth/children-contract';
import {
  askedNotices,
  can,
  isFamily,
  lateNotices,
  requestNotices,
  type HasRoles,
} from '@hearth/contracts';
import {
  assignedNotices,
  formNotices,
  incidentNotices,
  leadNotices,
  mileageNotices,
  visitNotices,
} from '@hearth/forms-contract';
import { auditNotices, reachNotices, securityNotices } from '@hearth/gateway-contract';
import { broadcastNotices, licensingNotices } from '@hearth/provider-records-contract';

export const noticeKinds = [
  securityNotices,
  reachNotices,
  auditNotices,
  signingNotices,
  incidentNotices,
  leadNotices,
  askedNotices,
  requestNotices,
  lateNotices,
  offerNotices,
  placementNotices,
  respiteNotices,
  medicationNotices,
  doseReminders,
  calendarNotices,
  formNotices,
  assignedNotices,
  mileageNotices,
  visitNotices,
  agreementNotices,
  licensingNotices,
  broadcastNotices,
];

/** Email, push and text, by the names of the lists of what someone has turned off. */
export const channels = ['unwanted', 'unwantedPush', 'unwantedTexts'] as const;

/** The kinds that this person gets, and chooses the channels of. */
export const noticeChoices = (user: HasRoles) =>
  noticeKinds.flatMap(({ family, staff, ...kind }) => {
    const label = isFamily(user) ? family : staff && can(user, staff[1]) && staff[0];
    return label ? [{ ...kind, label }] : [];
  });
