import { oldAgreements } from '../agreements/fields';
import { childrenSections } from '../children/placement-sections';
import { statementLines } from '../mileage/statements';
import { providerRecordsSections } from '../provider-records/sections';
import type { Section } from './section';

/** Every section that a file can be loaded into. */
export const importableSections = (): Section[] => [
  ...providerRecordsSections,
  oldAgreements,
  statementLines,
  ...childrenSections,
];
