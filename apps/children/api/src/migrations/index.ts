import { AgencyDays } from './agency-days';
import { AppointmentHomes } from './appointment-homes';
import { AppointmentTables } from './appointment-tables';
import { CareTables } from './care-tables';
import { ChildEntryIds } from './child-entry-ids';
import { ChildIndexes } from './child-indexes';
import { ChildSearch } from './child-search';
import { ChildrenTables } from './children-tables';
import { DoseTables } from './dose-tables';
import { KeptWarnings } from './kept-warnings';
import { MovedRespites } from './moved-respites';
import { OfferTables } from './offer-tables';
import { OpeningTables } from './opening-tables';
import { SharedReasons } from './shared-reasons';
import { StaySnapshots } from './stay-snapshots';
import { StayStates } from './stay-states';
import { TeamMessageHomes } from './team-message-homes';
import { WithheldDescriptions } from './withheld-descriptions';
import { PsychotropicIndex } from './psychotropic-index';

export const migrations = [
  ChildrenTables,
  ChildIndexes,
  ChildEntryIds,
  StayStates,
  StaySnapshots,
  WithheldDescriptions,
  OpeningTables,
  TeamMessageHomes,
  OfferTables,
  MovedRespites,
  CareTables,
  DoseTables,
  AppointmentTables,
  AppointmentHomes,
  AgencyDays,
  KeptWarnings,
  ChildSearch,
  PsychotropicIndex,
  SharedReasons,
];
