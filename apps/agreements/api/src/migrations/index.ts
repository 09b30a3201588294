import { AgreementSearch } from './agreement-search';
import { AgreementTables } from './agreement-tables';
import { EmergencyPhone } from './emergency-phone';
import { PlacementDates } from './placement-dates';
import { SampleTemplate } from './sample-template';
import { SigningLanguage } from './signing-language';
import { SpanishTexts } from './spanish-texts';

export const migrations = [
  AgreementTables,
  SampleTemplate,
  PlacementDates,
  EmergencyPhone,
  AgreementSearch,
  SpanishTexts,
  SigningLanguage,
];
