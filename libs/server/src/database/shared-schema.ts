import { Throttle } from '../access/limiter';
import { AgencySettings, LookupEntry, StateRule } from '../agency/agency.entities';
import { AuditEntry } from '../audit/audit';
import { TrashedFile } from '../files/file-store';
import { StoredFile } from '../files/file.entity';
import { OutboxEntry } from '../outbox/outbox';
import { SealCertificate } from '../outbox/seal-certificate';
import { Attachment, Message, RequestRecord } from '../requests/request.entities';
import { ChoreTurn } from '../platform/chores';
import type { Schema } from './database';
import { AgencyDefaults } from './migrations/agency-defaults';
import { EarlyHomeTypes } from './migrations/early-home-types';
import { ListEntryIds } from './migrations/list-entry-ids';
import { OperationsTables } from './migrations/operations-tables';
import { SealCertificateTable } from './migrations/seal-certificate-table';
import { SearchIndexes } from './migrations/search-indexes';
import { SearchPunctuation } from './migrations/search-punctuation';
import { SharedTables } from './migrations/shared-tables';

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
    StoredFile,
    SealCertificate,
    RequestRecord,
    Message,
    Attachment,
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
  ],
};
