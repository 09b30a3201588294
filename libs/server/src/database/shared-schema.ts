import { Throttle } from '../access/limiter';
import { AgencySettings, LookupEntry, StateRule } from '../agency/agency.entities';
import { AuditEntry } from '../audit/audit';
import { TrashedFile } from '../files/file-store';
import { StoredFile } from '../files/file.entity';
import { MailServer } from '../outbox/deliveries';
import { OutboxEntry } from '../outbox/outbox';
import { PdfDownload } from '../outbox/pdf-downloads';
import { QueueState } from '../outbox/queue-state';
import { SealCertificate } from '../outbox/seal-certificate';
import { Attachment, Message, RequestRecord } from '../requests/request.entities';
import { ChoreTurn } from '../platform/chores';
import { ImportFault, ImportRun, ImportWrite } from '../transfer/import.entities';
import type { Schema } from './database';
import { AgencyDefaults } from './migrations/agency-defaults';
import { AuditRenames } from './migrations/audit-renames';
import { EarlyHomeTypes } from './migrations/early-home-types';
import { FileBounds } from './migrations/file-bounds';
import { ImportLog } from './migrations/import-log';
import { LimitedTries } from './migrations/limited-tries';
import { ListEntryIds } from './migrations/list-entry-ids';
import { MailDeliveries } from './migrations/mail-deliveries';
import { OperationsTables } from './migrations/operations-tables';
import { SealCertificateTable } from './migrations/seal-certificate-table';
import { SearchIndexes } from './migrations/search-indexes';
import { SearchPunctuation } from './migrations/search-punctuation';
import { SharedTables } from './migrations/shared-tables';
import { SmallerPictures } from './migrations/smaller-pictures';

export const sharedSchema: Schema = {
  entities: [
    AgencySettings,
    LookupEntry,
    StateRule,
    Throttle,
    ChoreTurn,
    TrashedFile,
    AuditEntry,
    OutboxEntry,
    QueueState,
    MailServer,
    StoredFile,
    PdfDownload,
    SealCertificate,
    RequestRecord,
    Message,
    Attachment,
    ImportRun,
    ImportWrite,
    ImportFault,
  ],
  migrations: [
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
  ],
};
