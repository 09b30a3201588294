import { QueueError, RefusedError, type PauseSeconds } from '@hearth/server/outbox';
import type { Settings } from '@hearth/server/platform';
import * as z from 'zod';

export type Twilio = NonNullable<Settings['twilio']>;

const WHILE_DOWN: PauseSeconds = [1, 60];
const WHILE_SHUT_OUT: PauseSeconds = [60, 30 * 60];

const HAS_STOPPED = 21_610;
/** The number that we send from is not valid, cannot text, or is not the account's. */
const OF_SENDER = [21_212, 21_606, 21_659, 21_660];

const refusalSchema = z.object({ code: z.number() }).catch({ code: 0 });

/** Twilio's own message quotes the number, so only its code is kept. */
export async function sendThroughTwilio(twilio: Twilio, To: string, Body: string) {
  const { url, accountSid, authToken, from: From } = twilio;
  const answer = await fetch(`${url}/2010-04-01/Accounts/${accountSid}/Messages.json`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` },
    body: new URLSearchParams({ To, From, Body }),
    signal: AbortSignal.timeout(15_000),
  }).catch(() => {
    throw new QueueError('Twilio does not answer', WHILE_DOWN);
  });
  const { code } = refusalSchema.parse(await answer.json().catch(() => null));
  const { ok, status } = answer;
  if (ok) return 'sent';
  if (code === HAS_STOPPED) return 'stopped';
  const said = `Twilio answered ${status}, with error ${code}`;
  if (status >= 500 || status === 429) throw new QueueError(said, WHILE_DOWN);
  if (status !== 400 || OF_SENDER.includes(code)) throw new QueueError(said, WHILE_SHUT_OUT);
  throw new RefusedError(said);
}
