import { serviceNames } from '@hearth/contracts';
import { startChaining } from '@hearth/server/audit';
import { consume, MailServer, type QueueName } from '@hearth/server/outbox';
import { startChores, type Platform } from '@hearth/server/platform';
import { pusher } from './alerts/pusher';
import { texter } from './alerts/texter';
import { chores } from './chores';
import { mailer } from './mail/mailer';
import { startRelay } from './outbox/relay';
import { startPdfJobs } from './pdf/pdf-jobs';

/** Returns the way to stop. Without a mail server, mail waits in the outbox until there is one. */
export async function startWorker(platform: Platform): Promise<() => Promise<unknown>> {
  const { smtpUrl, twilio } = platform.settings;
  const queues: QueueName[] = ['push', 'pdf', 'long-pdf', 'gateway', ...serviceNames];
  const sendMail = smtpUrl && (await mailer(platform, smtpUrl));
  const stops = [
    await startPdfJobs(platform),
    await consume(platform, 'push', pusher(platform), 8),
  ];
  await platform.db.manager.upsert(MailServer, { id: true, present: Boolean(smtpUrl) }, ['id']);
  if (sendMail) {
    queues.push('mail');
    stops.push(await consume(platform, 'mail', sendMail, 4));
  }
  if (twilio) {
    queues.push('text');
    // Twilio would queue what its carriers cannot take yet, and an urgent text could not pass there.
    stops.push(await consume(platform, 'text', texter(platform, twilio), 4, twilio.perSecond));
  }
  stops.push(
    await startRelay(platform, queues),
    startChores(platform, chores),
    startChaining(platform),
  );
  return () => Promise.all(stops.map((stop) => stop()));
}
