import type { Section } from '../sections/section';
import { offices, workers } from './agency-sections';
import { conditions, levelsOfCare, preferences } from './care-sections';
import { addresses, documents, household, pets, providers, schools } from './home-sections';
import { licenseExceptions, licenses, training } from './licensing-sections';

/** A home's sections, in an order in which they can be imported. */
export const homeSections: readonly Section[] = [
  addresses,
  household,
  pets,
  licenses,
  licenseExceptions,
  training,
  documents,
  conditions,
  levelsOfCare,
  preferences,
  schools,
  workers,
  offices,
];

export const providerRecordsSections: readonly Section[] = [providers, ...homeSections];
