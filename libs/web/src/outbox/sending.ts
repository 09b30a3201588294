import { AUTHOR_HEADER } from '@hearth/contracts';
import pTimeout from 'p-timeout';
import { useMemo } from 'react';
import { answer, call, isRefusal, Refusal, UNREACHABLE } from '../api/client';
import { mayPass, refreshAll } from '../api/query-client';
import { PATIENCE_MS, signal } from '../api/signal';
import { inTurn } from './database';
import { isWrite, type Held, type HeldWrite, type Write } from './entries';
import { amend, findUnsent, keepUnsent, outbox, unsentOf } from './store';
import { isOnScreen } from './on-screen';

/** A call that hangs is given up, so that the next try can begin. */
const GIVE_UP_MS = 30_000;
/** After so many, an entry no longer holds back those behind it. */
const MOST_FAULTS = 5;

/** Whether the same call may go through later. */
export const mustWait = (error: unknown) =>
  mayPass(error) || [401, 408, 429].some((status) => isRefusal(error, status));

const serviceOf = ({ request }: HeldWrite) => request.path.split('/', 3).join('/');
const isSameCall = (a: Held, b: Held) => JSON.stringify(a.request) === JSON.stringify(b.request);

/** Makes an entry's call. Answers nothing if it has been sent or taken back meanwhile. */
async function deliver<Answer>(wanted: HeldWrite): Promise<{ answer: Answer } | undefined> {
  // With the radio off it is certain that nothing went out, so it can still be withdrawn.
  if (!navigator.onLine) {
    signal.set(false);
    throw new Refusal(0, UNREACHABLE);
  }
  const entry = await amend(wanted, (now) => (now.tried ? now : { ...now, tried: true }));
  if (!entry || entry.sentAt || !isSameCall(entry, wanted)) return undefined;
  const { method, path, body } = wanted.request;
  const headers = { [AUTHOR_HEADER]: entry.userId };
  const answered = await answer(
    call<Answer>(method, path, { body, headers, signal: AbortSignal.timeout(GIVE_UP_MS) }),
  );
  await amend(entry, (now) => {
    // A draft stays if it has been typed in since.
    if (entry.draft) return isSameCall(now, entry) ? null : now;
    return { ...now, sentAt: Date.now() };
  });
  return { answer: answered };
}

/** Lets go of what has been sent, once the device has read it back. */
async function readBack(userId: string): Promise<void> {
  const sent = outbox.get().filter((entry) => entry.userId === userId && entry.sentAt);
  if (sent.length === 0) return;
  await refreshAll();
  if (signal.get())
    for (const entry of sent) await amend(entry, (now) => (now.sentAt ? null : now));
}

const settle = (userId: string) => void inTurn('reading back', () => readBack(userId));

/** For a form on screen, which sees to its own refusals. */
export const sendUnsent = <Answer>(entry: HeldWrite) =>
  inTurn('sending', () => deliver<Answer>(entry)).finally(() => settle(entry.userId));

function noteFailure(entry: HeldWrite, error: Refusal) {
  const faults = (entry.faults ?? 0) + Number(error.status === 500);
  const refused = !mustWait(error) || faults >= MOST_FAULTS;
  const { status, message, phrase, errors } = error;
  return amend(entry, (now) => {
    if (!isSameCall(now, entry) || (!refused && status !== 500)) return now;
    return refused
      ? { ...now, refused, faults: 0, refusal: { status, message, phrase, errors } }
      : { ...now, faults };
  });
}

/** Who in this tab waits to hear the answer to an entry. */
const listeners = new Map<string, (answer: unknown) => void>();

async function sendInOrder(userId: string, onSent?: (entry: Held, answer: unknown) => void) {
  const down = new Set<string>();
  for (const entry of unsentOf(userId).filter(isWrite)) {
    if (entry.refused || isOnScreen(entry.id) || down.has(serviceOf(entry))) continue;
    try {
      const sent = await deliver(entry);
      const listener = listeners.get(entry.id);
      if (sent && listener) listener(sent.answer);
      else if (sent) onSent?.(entry, sent.answer);
      if (sent && entry.draft) void refreshAll();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 401) void refreshAll();
      if (error.status === 0 || error.status === 401) break;
      await noteFailure(entry, error);
      if (!findUnsent(userId, entry.id)?.refused) down.add(serviceOf(entry));
    }
  }
  settle(userId);
}

/** Sends a person's entries, oldest first. One that is refused stays behind, and the rest go on. */
export const sendWaiting = (userId: string, onSent?: Parameters<typeof sendInOrder>[1]) =>
  inTurn('sending', () => sendInOrder(userId, onSent));

export type Queued<Answer> = { sent: true; answer: Answer } | { sent: false };

/** Keeps a write, and sends it in its turn: now, if there is a signal. A refusal stays in the outbox, and is thrown. */
export async function queueWrite<Answer = unknown>(
  userId: string,
  write: Write,
): Promise<Queued<Answer>> {
  let outcome: Queued<Answer> = { sent: false };
  listeners.set(write.id, (answer) => (outcome = { sent: true, answer: answer as Answer }));
  await keepUnsent(userId, write);
  const sending = sendWaiting(userId);
  if (signal.get())
    await pTimeout(sending, { milliseconds: PATIENCE_MS, fallback: () => signal.set(false) });
  listeners.delete(write.id);
  const { refusal } = findUnsent(userId, write.id) ?? {};
  if (refusal) throw new Refusal(refusal.status, refusal, refusal.errors);
  return outcome;
}

/** Takes a write back, if it is certain that the portal does not have it. Otherwise it stays, and a correction can follow it. */
export async function withdraw(userId: string, id: string): Promise<boolean> {
  const isOnlyHere = ({ tried, refusal }: Held) => !tried || (refusal?.status ?? 500) < 500;
  const entry = await amend({ userId, id }, (now) => (isOnlyHere(now) ? null : now));
  return entry !== undefined && isOnlyHere(entry);
}

/** What a person has submitted of a kind, until the portal's own answers show it. Some may be `refused`. */
export function useWaiting(userId: string, kind: string): HeldWrite[] {
  const entries = outbox.useValue();
  return useMemo(
    () =>
      entries
        .filter(isWrite)
        .filter((entry) => entry.userId === userId && entry.kind === kind && !entry.draft),
    [entries, userId, kind],
  );
}
