import { buffer } from 'node:stream/consumers';
import type { Translate } from '@hearth/contracts';
import {
  agencySettings,
  linkOf,
  awaitFile,
  RefusedError,
  translators,
  type Mail,
  type OutboxEntry,
  type Platform,
} from '@hearth/server';
import nodemailer from 'nodemailer';

/** Mail servers refuse much more than this. Larger files are a link away. */
const MAX_ATTACHED_BYTES = 10 * 1024 * 1024;

async function attachments({ db, files }: Platform, { fileIds }: Mail) {
  // A PDF may still be in the making, but news must not wait long for it.
  const stored = await Promise.all(fileIds.map((id) => awaitFile(db.manager, id, 15))).catch(
    () => undefined,
  );
  if (!stored) return undefined;
  if (stored.reduce((sum, { size }) => sum + size, 0) > MAX_ATTACHED_BYTES) return undefined;
  return Promise.all(
    stored.map(async ({ id, name, contentType }) => ({
      filename: name,
      contentType,
      content: await buffer(await files.read(id)),
    })),
  );
}

/** A reply of 5xx to the address or to the message is final. Any other failure is one of the server or the way to it. */
function tellRefusal(error: Error & { responseCode?: number; command?: string }): never {
  const { responseCode = 0, command = '' } = error;
  const refused = responseCode >= 500 && ['RCPT TO', 'DATA'].includes(command);
  throw refused ? new RefusedError(error.message, { cause: error }) : error;
}

export function mailer(platform: Platform, smtpUrl: string) {
  const { mailFrom, publicUrl } = platform.settings;
  const transport = nodemailer.createTransport({
    url: smtpUrl,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 60_000,
  });

  return async ({ id, payload }: OutboxEntry): Promise<void> => {
    const mail = payload as Mail;
    const { name, phone } = await agencySettings(platform.db.manager);
    const attached = await attachments(platform, mail);
    const inEachLanguage = (write: (t: Translate) => string) =>
      (mail.languages ?? ['en']).map((language) => write(translators[language])).join('\n');
    const paragraphs = [
      mail.text,
      !attached &&
        inEachLanguage((t) => t('The files could not be attached. Open them in the portal.')),
      mail.link && publicUrl + linkOf(mail, platform.secretKey),
      inEachLanguage((t) =>
        [
          mail.link && t('Please answer in the portal, not by email.'),
          t('To talk to someone at {{name}}, call {{phone}}.', { name, phone }),
        ]
          .filter(Boolean)
          .join(' '),
      ),
    ];
    await transport
      .sendMail({
        // The same on a second try, so that a mailbox which got the first can drop it.
        messageId: `<${id}@${new URL(publicUrl).hostname}>`,
        from: { name, address: mailFrom },
        to: { name: '', address: mail.to },
        replyTo: mail.replyTo,
        subject: mail.subject,
        text: paragraphs.filter(Boolean).join('\n\n'),
        attachments: attached,
      })
      .catch(tellRefusal);
  };
}
