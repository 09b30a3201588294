import { ApplicationLeads } from './application-leads';
import { BroadcastTables } from './broadcast-tables';
import { ArrivalDates } from './arrival-dates';
import { ChecklistRules } from './checklist-rules';
import { ChecklistTallies } from './checklist-tallies';
import { EarlierCounties } from './earlier-counties';
import { FormItems } from './form-items';
import { HomeAvailability } from './home-availability';
import { HomeEntryIds } from './home-entry-ids';
import { HomeIndexes } from './home-indexes';
import { HomeSearch } from './home-search';
import { HomeZones } from './home-zones';
import { InForce } from './in-force';
import { LicenseGaps } from './license-gaps';
import { LicensedDays } from './licensed-days';
import { LicensingTables } from './licensing-tables';
import { MailConsents } from './mail-consents';
import { PastSuspensions } from './past-suspensions';
import { ProviderRecordsTables } from './provider-records-tables';
import { PublishedAddresses } from './published-addresses';
import { PublishedAssignments } from './published-assignments';
import { ReferenceLinks } from './reference-links';
import { PublishedLicensing } from './published-licensing';
import { Reopenings } from './reopenings';
import { ReplacedRows } from './replaced-rows';
import { SampleTemplates } from './sample-templates';
import { SentForms } from './sent-forms';
import { TakenBack } from './taken-back';
import { VoidedTraining } from './voided-training';
import { WorkerLogins } from './worker-logins';

export const migrations = [
  ProviderRecordsTables,
  HomeIndexes,
  MailConsents,
  HomeEntryIds,
  InForce,
  VoidedTraining,
  Reopenings,
  WorkerLogins,
  ReplacedRows,
  BroadcastTables,
  HomeAvailability,
  HomeZones,
  LicensingTables,
  ChecklistRules,
  ChecklistTallies,
  SampleTemplates,
  FormItems,
  ApplicationLeads,
  ReferenceLinks,
  PublishedLicensing,
  PublishedAssignments,
  HomeSearch,
  LicensedDays,
  TakenBack,
  ArrivalDates,
  SentForms,
  PastSuspensions,
  LicenseGaps,
  EarlierCounties,
  PublishedAddresses,
];
