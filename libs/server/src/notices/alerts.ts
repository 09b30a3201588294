import type { Language, Phrase } from '@hearth/contracts';
import type { Recipient } from '../access/known';
import type { Db } from '../database/database';
import { enqueue, enqueueAll } from '../outbox/outbox';
import { priorityOf, type Notice } from './notice';

/** A notice that could not be pushed or texted in this time is no longer news. */
export const ALERT_HOURS = 24;
export const CODE_MINUTES = 10;

/** An outbox payload for the push or the text queue. The worker reads the rest as it is when the turn comes. */
export interface Alert {
  /** Several where people share a number. It gets one text, as soon as it is due for any of them. */
  noticeIds: string[];
  /** Of a push. */
  deviceId?: string;
}

/** Owes a push to each device, and a text to each number, of those who want this kind so. */
export async function sendAlerts(
  tx: Db,
  told: (Recipient & { noticeId: string })[],
  notice: Notice,
): Promise<void> {
  const { kind, about } = notice;
  // What has no label cannot be turned off, so it does not ring.
  if (!kind.family && !kind.staff) return;
  const pushes = told
    .filter(({ unwantedPush }) => !unwantedPush.includes(kind.name))
    .flatMap(({ noticeId, devices }) =>
      devices.map(({ id }): Alert => ({ noticeIds: [noticeId], deviceId: id })),
    );
  const texts = new Map<string, Alert>();
  for (const { noticeId, number, unwantedTexts } of told)
    if (number && !unwantedTexts.includes(kind.name))
      texts.set(number, { noticeIds: [...(texts.get(number)?.noticeIds ?? []), noticeId] });
  const options = { about, priority: priorityOf(notice) };
  await enqueueAll(tx, 'push', pushes, options);
  await enqueueAll(tx, 'text', [...texts.values()], options);
}

/** A text that is no notice, such as the code that confirms a number. */
export interface DirectText {
  number: string;
  language: Language;
  words: Phrase;
  /** It fills in {{code}}. */
  sealedToken?: string;
}

export const sendText = (tx: Db, text: DirectText) => enqueue(tx, 'text', text);
