import { ApplyingHelp } from './applying-help';
import { CalendarHelp } from './calendar-help';
import { ChildHelp } from './child-help';
import { ContentEntryIds } from './content-entry-ids';
import { ContentTables } from './content-tables';
import { CreditHolders } from './credit-holders';
import { CustomFormsHelp } from './custom-forms-help';
import { DayHelp } from './day-help';
import { FirstContent } from './first-content';
import { FormCategoryIds } from './form-category-ids';
import { InterimVersions } from './interim-versions';
import { MenuHelp } from './menu-help';
import { MessagesHelp } from './messages-help';
import { MoreHelp } from './more-help';
import { NeutralTexts } from './neutral-texts';
import { NoticesHelp } from './notices-help';
import { OffersHelp } from './offers-help';
import { OfflineHelp } from './offline-help';
import { OutdatedSpanish } from './outdated-spanish';
import { PacketHelp } from './packet-help';
import { PasskeyHelp } from './passkey-help';
import { PublishedCourses } from './published-courses';
import { ReportsHelp } from './reports-help';
import { StaffHelp } from './staff-help';
import { VisitsHelp } from './visits-help';
import { ZoneHelp } from './zone-help';

export const migrations = [
  ContentTables,
  FirstContent,
  ContentEntryIds,
  InterimVersions,
  OutdatedSpanish,
  CreditHolders,
  MoreHelp,
  PasskeyHelp,
  MessagesHelp,
  NoticesHelp,
  OffersHelp,
  ChildHelp,
  MenuHelp,
  OfflineHelp,
  DayHelp,
  CalendarHelp,
  ZoneHelp,
  FormCategoryIds,
  CustomFormsHelp,
  NeutralTexts,
  ApplyingHelp,
  PublishedCourses,
  StaffHelp,
  ReportsHelp,
  VisitsHelp,
  PacketHelp,
];
