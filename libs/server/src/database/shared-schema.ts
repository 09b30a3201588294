import { Throttle } from '../access/limiter';
import { AgencySettings, LookupEntry, StateRule } from '../agency/agency.entities';
import { EarlierRule } from '../agency/earlier-rules';
import { ReplyPromise } from '../agency/reply-promise';
import { AuditEntry } from '../audit/audit';
import { ChainLink } from '../audit/chain/links';
import { TrashedFile } from '../files/file-store';
import { StoredFile } from '../files/file.entity';
import { StoredNotice } from '../notices/notice.entity';
import { MailServer } from '../outbox/deliveries';
import { OutboxEntry } from '../outbox/outbox';
import { PdfDownload } from '../outbox/pdf-downloads';
import { QueueState } from '../outbox/queue-state';
import { SealCertificate } from '../outbox/seal-certificate';
import { PlaceZone } from '../places/zones';
import { Attachment, Message, ReadMark, RequestRecord } from '../requests/request.entities';
import { ChoreTurn } from '../platform/chores';
import { ImportFault, ImportRun, ImportWrite } from '../transfer/import.entities';
import type { Schema } from './database';
import { migrations } from './migrations';

export const sharedSchema: Schema = {
  entities: [
    AgencySettings,
    LookupEntry,
    StateRule,
    EarlierRule,
    PlaceZone,
    Throttle,
    ChoreTurn,
    TrashedFile,
    AuditEntry,
    ChainLink,
    OutboxEntry,
    QueueState,
    MailServer,
    StoredNotice,
    StoredFile,
    PdfDownload,
    SealCertificate,
    RequestRecord,
    Message,
    Attachment,
    ReadMark,
    ReplyPromise,
    ImportRun,
    ImportWrite,
    ImportFault,
  ],
  migrations,
};
