import { AgreementTables } from './agreement-tables';
import { PlacementDates } from './placement-dates';
import { SampleTemplate } from './sample-template';

export const migrations = [AgreementTables, SampleTemplate, PlacementDates];
