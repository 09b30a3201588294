import type { Section, Topic } from '@hearth/contracts';
import { allergies, childContacts, childPhotos } from './care/sections';
import { appointments } from './calendar/section';
import {
  caseTeam,
  childConditions,
  childDocuments,
  children,
  courtDates,
  daycare,
  flowchart,
  placementReferrals,
  preventativeMeasures,
  strengths,
} from './children/sections';
import { doses, medicationCounts, medications } from './medications/sections';
import { placements, previousChildren, respites } from './placements/sections';

/** A child's sections that staff keep through the common form. */
export const childSections: readonly Section[] = [
  childConditions,
  strengths,
  caseTeam,
  courtDates,
  daycare,
  medications,
  preventativeMeasures,
  flowchart,
  placementReferrals,
  childDocuments,
  allergies,
  childContacts,
  childPhotos,
];

/** In an order in which they can be imported. */
export const childrenSections: readonly Section[] = [
  children,
  placements,
  ...childSections,
  doses,
  medicationCounts,
  appointments,
];

/** What a request about a child can be about. */
export const childTopics: readonly Topic[] = [...childrenSections, respites, previousChildren];
