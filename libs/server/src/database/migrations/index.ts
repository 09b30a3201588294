import { AgencyDefaults } from './agency-defaults';
import { AnswerTimes } from './answer-times';
import { AuditChain } from './audit-chain';
import { AuditRenames } from './audit-renames';
import { CheckRules } from './check-rules';
import { ChildRequests } from './child-requests';
import { Conversations } from './conversations';
import { EarlierRules } from './earlier-rules';
import { EarlyHomeTypes } from './early-home-types';
import { FileBounds } from './file-bounds';
import { FirstRun } from './first-run';
import { ImportLog } from './import-log';
import { LimitedTries } from './limited-tries';
import { ListEntryIds } from './list-entry-ids';
import { MailDeliveries } from './mail-deliveries';
import { NoticeTable } from './notice-table';
import { OperationsTables } from './operations-tables';
import { OwnLists } from './own-lists';
import { PhoneDigits } from './phone-digits';
import { PlaceZones } from './place-zones';
import { SealCertificateTable } from './seal-certificate-table';
import { SearchIndexes } from './search-indexes';
import { SearchPunctuation } from './search-punctuation';
import { ServedStates } from './served-states';
import { SharedTables } from './shared-tables';
import { SmallerPictures } from './smaller-pictures';
import { StaffPasswords } from './staff-passwords';
import { VisitRules } from './visit-rules';

export const migrations = [
  SharedTables,
  AgencyDefaults,
  SealCertificateTable,
  OperationsTables,
  SearchIndexes,
  EarlyHomeTypes,
  ListEntryIds,
  SearchPunctuation,
  MailDeliveries,
  LimitedTries,
  AuditRenames,
  SmallerPictures,
  FileBounds,
  ImportLog,
  AuditChain,
  StaffPasswords,
  NoticeTable,
  Conversations,
  CheckRules,
  OwnLists,
  ServedStates,
  PlaceZones,
  FirstRun,
  AnswerTimes,
  VisitRules,
  PhoneDigits,
  ChildRequests,
  EarlierRules,
];
