import { AUTHOR_HEADER } from '@hearth/contracts';
import pTimeout from 'p-timeout';
import { answer, call, isRefusal, Refusal, UNREACHABLE } from '../api/client';
import { mustWait, refreshAll } from '../api/query-client';
import { GIVE_UP_MS, PATIENCE_MS, signal } from '../api/signal';
import { watched } from '../api/watched';
import { askToPersist, inTurn } from '../offline/database';
import { isWrite, serviceOf, type Held, type HeldWrite, type Write } from './entries';
import { withUploads } from './files';
import { isOnScreen } from './on-screen';
import { readBack } from './read-back';
import { amend, findUnsent, keepUnsent, unsentOf } from './store';

/** After so many, an entry no longer holds back those behind it. */
const MOST_FAULTS = 5;

/** Whether the last round of sending left something behind for later. */
export const stalled = watched(false);
/** What last went out with nobody waiting for its answer. */
export const sentUnseen = watched<{ title: string; answer: unknown } | undefined>(undefined);

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Makes an entry's call. Answers nothing if it has been sent, changed or taken back meanwhile. */
async function deliver<Answer>(wanted: HeldWrite): Promise<{ answer: Answer } | undefined> {
  // With the radio off it is certain that nothing went out, so it can still be withdrawn.
  if (!navigator.onLine) {
    signal.set(false);
    throw new Refusal(0, UNREACHABLE);
  }
  const { userId, request } = wanted;
  const body = await withUploads(userId, request.body);
  const entry = await amend(wanted, (now) => (now.tried ? now : { ...now, tried: true }));
  if (!entry || entry.sentAt || !isSame(entry.request, request)) return undefined;
  const answered = await answer(
    call<Answer>(request.method, request.path, {
      body,
      headers: { [AUTHOR_HEADER]: userId },
      signal: AbortSignal.timeout(GIVE_UP_MS),
    }),
  );
  // What has been typed since stays.
  await amend(entry, (now) => {
    if (entry.draft) return isSame(now.request, request) ? null : now;
    return isSame(now.typed, entry.typed) ? { ...entry, tried: true, sentAt: Date.now() } : now;
  });
  return { answer: answered };
}

function noteFailure(entry: HeldWrite, error: Refusal) {
  const { status, message, phrase, errors } = error;
  const faults = (entry.faults ?? 0) + Number(status === 500);
  const refused = !mustWait(error) || faults >= MOST_FAULTS;
  return amend(entry, (now) => {
    if (!isSame(now.request, entry.request)) return now;
    if (!refused) return status === 500 ? { ...now, faults } : now;
    return { ...now, refused, faults: 0, refusal: { status, message, phrase, errors } };
  });
}

/** Who in this tab waits to hear the answer to an entry. */
const listeners = new Map<string, (answer: unknown) => void>();

/** A service that is down holds back its own entries alone. */
async function sendInOrder(userId: string, before = Infinity): Promise<void> {
  const down = new Set<string>();
  let changed = false;
  for (const entry of unsentOf(userId).filter(isWrite)) {
    const { id, title, keptAt } = entry;
    if (keptAt >= before) break;
    if (entry.refused || isOnScreen(id) || down.has(serviceOf(entry.request.path))) continue;
    try {
      const sent = await deliver(entry);
      if (!sent) continue;
      changed = true;
      (listeners.get(id) ?? ((answer) => sentUnseen.set({ title, answer })))(sent.answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      changed ||= isRefusal(error, 401);
      await noteFailure(entry, error);
      if (!findUnsent(userId, id)?.refused) down.add(serviceOf(entry.request.path));
      if (error.status === 0 || error.status === 401) break;
    }
  }
  stalled.set(down.size > 0);
  if (down.size > 0) askToPersist();
  if (changed) void refreshAll();
}

/** Has a person's `work` done in its turn. Asked for again before it has begun, it is done once. */
function inRounds(name: string, work: (userId: string) => Promise<void>) {
  const next = new Map<string, Promise<void>>();
  return (userId: string) => {
    const round =
      next.get(userId) ??
      inTurn(name, () => {
        next.delete(userId);
        return work(userId);
      });
    next.set(userId, round);
    return round;
  };
}

const settle = inRounds('reading back', readBack);

/** Sends a person's entries, oldest first. One that is refused stays behind, and the rest go on. */
export const sendWaiting = inRounds('sending', async (userId) => {
  await sendInOrder(userId);
  void settle(userId);
});

/** For a form on screen, which sees to its own refusals. What was submitted before it goes first. */
export async function sendUnsent<Answer>(entry: HeldWrite) {
  const sent = await inTurn('sending', async () => {
    if (!entry.draft) await sendInOrder(entry.userId, entry.keptAt);
    return deliver<Answer>(entry);
  });
  if (sent && !entry.draft) {
    void refreshAll();
    void settle(entry.userId);
  }
  return sent;
}

export type Queued<Answer> = { sent: true; answer: Answer } | { sent: false };

/** Keeps a write, and sends it in its turn: now, if there is a signal. A refusal stays in the outbox, and is thrown. */
export async function queueWrite<Answer = unknown>(
  userId: string,
  write: Write,
): Promise<Queued<Answer>> {
  let outcome: Queued<Answer> = { sent: false };
  listeners.set(write.id, (answer) => (outcome = { sent: true, answer: answer as Answer }));
  await keepUnsent(userId, write);
  // With no signal it waits for the next round, and until then can be withdrawn.
  if (signal.get())
    await pTimeout(sendWaiting(userId), {
      milliseconds: PATIENCE_MS,
      fallback: () => signal.set(false),
    });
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

/** Puts a refused entry back in line. */
export async function sendAgain(entry: Held): Promise<void> {
  await amend(entry, (now) => ({ ...now, refused: false, refusal: undefined }));
  await sendWaiting(entry.userId);
}
