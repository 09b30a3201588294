export { CALLER_HEADER, callerTokens } from './access/caller-token';
export { adultsOf, caseloadOf, HOMES, findHome, type Home } from './access/homes';
export { Limiter } from './access/limiter';
export { isProof, provePassword } from './access/password-proof';
export { previousSignIn } from './access/users';
export {
  aboutChild,
  concerning,
  hearth,
  CurrentVisit,
  todayOf,
  type ChildVisit,
  type RowVisit,
  type Actor,
  type HomeVisit,
  type Visit,
} from './access/visit';
export { agencySettings, changeAgencySettings, loadLookups } from './agency/agency';
export { LookupEntry, StateRule } from './agency/agency.entities';
export { editSettings, editStateRule } from './agency/edit-agency';
export { addLookup, changeLookup } from './agency/edit-lookups';
export { entryId, entryNamed, wordingOf, wordingOrOwn } from './agency/entries';
export { audit, type AuditEvent } from './audit/audit';
export { describeLines, type StoredLine } from './audit/describe-lines';
export { lastChanges } from './audit/last-changes';
export {
  brokenConstraint,
  connect,
  isServed,
  type DatabaseAddress,
  lockFor,
  type Db,
  type Schema,
} from './database/database';
export { withIsoDate } from './database/iso-date';
export { migrate, ranMigrations, refuseNewer, schemaDrift } from './database/migrate';
export { numbered } from './database/numbered';
export { countedPage, countUpTo, offsetOf, queryPage, toPage } from './database/paging';
export { prepared } from './database/prepared';
export { sharedSchema } from './database/shared-schema';
export { hasWords, iso, sqlList, startOfDay } from './database/sql';
export { SqlMigration } from './database/sql-migration';
export { updateVersion } from './database/versions';
export { fromToday, samplePdf, seedSections } from './demo/seeding';
export { openBucket } from './files/bucket-storage';
export { calendarDownload, instantOf } from './files/calendar';
export { awaitFile, awaitPdf, download, sendFile } from './files/downloads';
export { holdFiles, FileStore } from './files/file-store';
export { StoredFile } from './files/file.entity';
export { trashOrphans } from './files/orphans';
export { flushFolder, FolderStorage, type Storage } from './files/storage';
export { forPages, pdfOnly, pictureOnly } from './files/accepted';
export { markAttached, requireOwnUploads } from './files/attaching';
export { scratchFile, withScratchFile } from './files/scratch-file';
export { receiveFile, saveUpload } from './files/uploads';
export { uploadsController } from './files/uploads.controller';
export { CallerGone, callerGone } from './http/caller-gone';
export { createApp } from './http/create-app';
export { REQUEST_ID_HEADER } from './http/observe';
export { describeApi, SESSION_COOKIE } from './http/openapi';
export { Operation, TakesFile } from './http/operation';
export {
  changedSinceSent,
  fieldErrors,
  found,
  idInUse,
  invalid,
  notFound,
  Problem,
  refuse,
  stale,
} from './http/problem';
export { sendProblem } from './http/problem-filter';
export { createService, type Service } from './http/service';
export { LAST_BACKUP } from './audit/last-backup';
export {
  DELIVERY,
  deliveryOf,
  HAS_MAIL_SERVER,
  hasMailServer,
  MailServer,
} from './outbox/deliveries';
export { handleEvents, raise, type Handlers } from './outbox/events';
export {
  agreesToMail,
  linkOf,
  mailCaller,
  mailFamily,
  mailWorker,
  sendMail,
  translators,
  type Mail,
} from './outbox/mail';
export { OutboxEntry, OWED, type QueueName, type Tracking } from './outbox/outbox';
export { orderPdf, orderSealedPdf, pdfFileName } from './outbox/pdf';
export type { Award, PdfJob, PdfOrder } from './outbox/pdf';
export { PdfDownload, sendPdf, whileWanted } from './outbox/pdf-downloads';
export { endPauses, probeJobs, QueueError, type PauseSeconds } from './outbox/queue-state';
export { consume, openQueue } from './outbox/queues';
export { readdressMail } from './outbox/readdress';
export { openQueueProbe } from './outbox/redis-queue';
export { SealCertificate } from './outbox/seal-certificate';
export { RefusedError } from './outbox/settle';
export { countyNames, findCounty, findTown, milesBetween, townNames } from './places/places';
export { deleteRows, startChores, type Chore } from './platform/chores';
export { currentRequestId, createLog, type Log } from './platform/log';
export { isLoopback } from './platform/loopback';
export { PlainError } from './platform/plain-error';
export { Platform } from './platform/platform';
export { runProbes } from './platform/probing';
export { repeat } from './platform/repeat';
export { opens, seal, unseal } from './platform/sealing';
export { readSettings, serviceUrlSetting, type Settings } from './platform/settings';
export { Thread, TooHeavyError } from './platform/thread';
export { tableTopic, type Desk, type DeskTopic } from './requests/desk';
export { openRequestOn } from './requests/open-request';
export { requestTodos } from './requests/request-todos';
export { requestsController } from './requests/requests.controller';
export { answerRequest, openRequest } from './requests/write-requests';
export { changesTo } from './sections/changes';
export { checkFields } from './sections/check-values';
export { scopes, type Scope } from './sections/owners';
export { findRow, getRow, listRows } from './sections/read-rows';

export {
  columnOf,
  rootTable,
  sectionTable,
  type SectionTable,
  type StoredRow,
} from './sections/section-table';
export { sectionControllers } from './sections/section.controller';
export { fold } from './sections/spelling';
export { changeRow, createRow } from './sections/write-rows';
export { listTodos, type TodoSource } from './todos/todos';
export { todosController } from './todos/todos.controller';
export { csvDownload, toCsv } from './transfer/csv';
export { exportSection } from './transfer/export-section';
export type { Remark } from './transfer/findings';
export { suggestSections } from './transfer/fit-section';
export { forgetPreviews, lastImport, readFaults } from './transfer/import-log';
export { importSection } from './transfer/import-section';
export { reportFile } from './transfer/report-file';
export { SuggestionsController } from './transfer/suggestions.controller';
export { undoImport } from './transfer/undo-import';
export type { Ledger } from './transfer/ledger';
export { groupBy, keyText } from './transfer/match-rows';
export type { PlannedRow } from './transfer/plan-line';
export { outcomeOf, type TransferOrder, type TransferTasks } from './transfer/transfer-thread';
export { transferControllers } from './transfer/transfer.controller';
