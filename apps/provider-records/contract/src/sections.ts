import type { Section } from '@hearth/contracts';
import { checks } from './checks/section';
import {
  addresses,
  documents,
  earlierCounties,
  household,
  pets,
  providers,
  schools,
  vehicles,
} from './homes/sections';
import { conditions, levelsOfCare, preferences } from './level-of-care/sections';
import { licenseExceptions, licenseGaps, licenses, training } from './licenses/sections';
import { offices, workers } from './workers/sections';

/** A home's sections, in an order in which they can be imported. */
export const homeSections: readonly Section[] = [
  addresses,
  earlierCounties,
  household,
  pets,
  vehicles,
  licenses,
  licenseGaps,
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

export const providerRecordsSections: readonly Section[] = [providers, ...homeSections, checks];
