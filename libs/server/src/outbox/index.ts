export {
  deliveryOf,
  deliveryState,
  hasMailServer,
  MailServer,
  mailServerIsThere,
} from './deliveries';
export { handleEvents, on, raise } from './events';
export { enqueue, isOwed, OutboxEntry, payloadText, type QueueName, type Tracking } from './outbox';
export { PdfDownload, sendPdf, whileWanted } from './pdf-downloads';
export {
  orderPdf,
  orderSealedPdf,
  pdfFileName,
  type Award,
  type PdfJob,
  type PdfOrder,
} from './pdf';
export { endPauses, probesOf, QueueError, QueueState, type PauseSeconds } from './queue-state';
export { consume, openQueue } from './queues';
export { openQueueProbe } from './redis-queue';
export { SealCertificate } from './seal-certificate';
export { RefusedError } from './settle';
