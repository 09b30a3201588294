import type { NoticeKind } from '@hearth/contracts';
import { MATCH_HOMES } from './permissions';

export const placementNotices: NoticeKind<'placements'> = {
  name: 'placements',
  family: 'A placement or a respite begins, changes or ends',
  staff: ['A home closes while a child is placed or booked there', MATCH_HOMES],
  needsConsent: true,
};

export const offerNotices: NoticeKind<'offers'> = {
  name: 'offers',
  family: 'Offers of a placement or a respite',
  staff: ['Answers to my offers', MATCH_HOMES],
  needsConsent: true,
};

export const respiteNotices: NoticeKind<'respite'> = {
  name: 'respite',
  family: 'Answers to my respite requests',
  staff: ['Respite requests from my homes', MATCH_HOMES],
  needsConsent: true,
};

export const medicationNotices: NoticeKind<'medication'> = {
  name: 'medication',
  family:
    'A medication, an allergy, a condition or a barred contact changes, or a dose needs a look',
  staff: ['Doses and consents that need a look', MATCH_HOMES],
  needsConsent: true,
};

export const doseReminders: NoticeKind<'dose-reminders'> = {
  name: 'dose-reminders',
  family: 'Dose reminders, once they are on under Medication',
  needsConsent: true,
};

export const calendarNotices: NoticeKind<'calendar'> = {
  name: 'calendar',
  family: 'An appointment or visit is added or changed',
  staff: ['Appointments and visits that my homes add or change', MATCH_HOMES],
  needsConsent: true,
};
