import { QueueError, RefusedError, type PauseSeconds } from '@hearth/server/outbox';
import { isLoopback, PlainError, type Settings } from '@hearth/server/platform';
import nodemailer, { type SendMailOptions } from 'nodemailer';
import { oauthLogin } from './oauth';

const WHILE_DOWN: PauseSeconds = [1, 60];
/** Mail services lock a mailbox after some ten wrong logins in a row. */
const WHILE_SHUT_OUT: PauseSeconds = [60, 30 * 60];

const LOGIN_NEEDED = 530;
const TOO_LARGE = 552;

type SmtpError = Error & { code?: string; responseCode?: number; command?: string };

/** The server will not take this content, though it might take the mail with less in it. */
export class ContentRefused extends RefusedError {}

/** Tells what concerns this mail alone from what concerns all of them. */
function judge(error: SmtpError): never {
  const { message, code, responseCode = 0, command = '' } = error;
  const passing = responseCode >= 400 && responseCode < 500;
  const ofThisMail = ['RCPT TO', 'DATA', 'API'].includes(command);
  if (code === 'EAUTH' || responseCode === LOGIN_NEEDED)
    throw new QueueError(message, WHILE_SHUT_OUT);
  if (responseCode === TOO_LARGE || (code === 'EMESSAGE' && !passing))
    throw new ContentRefused(message);
  if (ofThisMail) throw passing ? error : new RefusedError(message);
  throw new QueueError(message, responseCode >= 500 ? WHILE_SHUT_OUT : WHILE_DOWN);
}

/** Returns the way to send one mail. */
export async function openTransport(smtpUrl: string, { mailOAuth }: Settings) {
  const url = new URL(smtpUrl);
  // In the address, where it overrules all else. Without it, the password and the links could go in clear.
  if (!isLoopback(url)) url.searchParams.set('requireTLS', 'true');
  if (mailOAuth && !url.username) {
    throw new PlainError(
      'For OAuth2, SMTP_URL must name the mailbox, like smtp://portal%40example.org@smtp.office365.com:587.',
    );
  }
  const auth = mailOAuth && (await oauthLogin(mailOAuth));
  const create = () =>
    nodemailer.createTransport({
      url: url.href,
      ...(auth && { auth }),
      connectionTimeout: 10_000,
      greetingTimeout: 10_000,
      socketTimeout: 60_000,
    });
  let transport = create();
  return (mail: SendMailOptions) =>
    transport.sendMail(mail).catch((error: SmtpError) => {
      // A transport would go on using a token that was refused, until it expires.
      if (error.code === 'EAUTH') transport = create();
      return judge(error);
    });
}
