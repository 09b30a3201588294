import { Assignments } from './assignments';
import { ChecklistFormDates } from './checklist-form-dates';
import { ChecklistForms } from './checklist-forms';
import { ChildDays } from './child-days';
import { Designs } from './designs';
import { FormLists } from './form-lists';
import { FormsTables } from './forms-tables';
import { LeadReferrers } from './lead-referrers';
import { LeadSearch } from './lead-search';
import { ListIndexes } from './list-indexes';
import { LogMoods } from './log-moods';
import { OneEngine } from './one-engine';
import { PaymentTables } from './payment-tables';
import { PhotosAndReviews } from './photos-and-reviews';
import { PublishedAssessments } from './published-assessments';
import { PublishedDesigns } from './published-designs';
import { SampleApplication } from './sample-application';
import { SampleForms } from './sample-forms';
import { TripNames } from './trip-names';
import { VisitTables } from './visit-tables';
import { VoidLines } from './void-lines';
import { ReportIndexes } from './report-indexes';

export const migrations = [
  FormsTables,
  FormLists,
  PaymentTables,
  ListIndexes,
  TripNames,
  VoidLines,
  PhotosAndReviews,
  LeadReferrers,
  PublishedAssessments,
  LogMoods,
  Designs,
  SampleForms,
  OneEngine,
  Assignments,
  PublishedDesigns,
  ChecklistForms,
  SampleApplication,
  VisitTables,
  LeadSearch,
  ChildDays,
  ReportIndexes,
  ChecklistFormDates,
];
