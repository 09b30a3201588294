import { buffer } from 'node:stream/consumers';
import { colorsOf, type Translate } from '@hearth/contracts';
import { agencySettings } from '@hearth/server/agency';
import { awaitFile } from '@hearth/server/files';
import { linkOf, type Mail } from '@hearth/server/notices';
import { type OutboxEntry } from '@hearth/server/outbox';
import { translatorOf, type Platform } from '@hearth/server/platform';
import { colored } from './colored';
import { ContentRefused, openTransport } from './transport';

/** Many servers take 10 MB in all. This leaves room for the text. Larger files are a link away. */
const MAX_ATTACHED_BYTES = 9_500_000;

/** In base64, each 57 bytes become a line of 78. */
const asSent = (bytes: number) => Math.ceil(bytes / 57) * 78;

async function readAttachments({ db, files }: Platform, { fileIds }: Mail) {
  // A PDF may still be in the making, but news must not wait long for it.
  const stored = await Promise.all(fileIds.map((id) => awaitFile(db.manager, id, 15)));
  if (stored.reduce((sum, { size }) => sum + asSent(size), 0) > MAX_ATTACHED_BYTES)
    return undefined;
  return Promise.all(
    stored.map(async ({ id, name, contentType }) => ({
      filename: name,
      contentType,
      content: await buffer(await files.read(id)),
    })),
  );
}

export async function mailer(platform: Platform, smtpUrl: string) {
  const { mailFrom, publicUrl } = platform.settings;
  const transport = await openTransport(smtpUrl, platform.settings);

  return async ({ id, payload }: OutboxEntry): Promise<void> => {
    const mail = payload as Mail;
    const { name, phone, color } = await agencySettings(platform.db.manager);
    const inEachLanguage = (write: (t: Translate) => string) =>
      (mail.languages ?? ['en']).map((language) => write(translatorOf(language))).join('\n');

    const link = mail.link && publicUrl + linkOf(mail, platform.secretKey);

    function send(attachments?: Awaited<ReturnType<typeof readAttachments>>) {
      const paragraphs = [
        mail.text,
        !attachments &&
          inEachLanguage((t) => t('The files could not be attached. Open them in the portal.')),
        link,
        inEachLanguage((t) =>
          [
            mail.link && t('Please answer in the portal, not by email.'),
            phone && t('To talk to someone at {{name}}, call {{phone}}.', { name, phone }),
          ]
            .filter(Boolean)
            .join(' '),
        ),
      ].flatMap((paragraph) => paragraph || []);
      return transport({
        // The same on a second try, so that a mailbox which got the first can drop it.
        messageId: `<${id}@${new URL(publicUrl).hostname}>`,
        from: { name, address: mailFrom },
        to: { name: '', address: mail.to },
        replyTo: mail.replyTo,
        subject: mail.subject,
        text: paragraphs.join('\n\n'),
        html: color ? colored(name, colorsOf(color).main, paragraphs, link) : undefined,
        attachments,
      });
    }

    const attachments = await readAttachments(platform, mail).catch((error: unknown) => {
      platform.log.warn({ error, job: id }, 'the mail goes without its files');
      return undefined;
    });
    await send(attachments).catch((error: unknown) =>
      error instanceof ContentRefused && attachments?.length ? send() : Promise.reject(error),
    );
  };
}
