import type { Platform } from '@hearth/server';
import { mailer } from './mail/mailer';
import { runQueue } from './outbox/run-queue';

/** Returns the way to stop. Without a mail server, mail waits in the outbox until there is one. */
export async function startWorker(platform: Platform): Promise<() => Promise<void>> {
  const { smtpUrl } = platform.settings;
  return smtpUrl ? runQueue(platform, 'mail', mailer(platform, smtpUrl)) : () => Promise.resolve();
}
