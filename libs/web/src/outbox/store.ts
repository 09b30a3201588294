// The outbox is in IndexedDB. Each tab has it in memory too, so that a form can open with it at once.
import { refreshAll } from '../api/query-client';
import { watched } from '../api/watched';
import { database, inTurn } from '../offline/database';
import type { Held, Unsent } from './entries';

const keyOf = ({ userId, id }: Pick<Held, 'userId' | 'id'>) => `${userId} ${id}`;

let stored = new Map<string, Held>();
/** This tab's changes that the database does not have. Null is a removal. */
const unwritten = new Map<string, Held | null>();
/** What another tab has sent, until this one has read it back. */
const leaving = new Map<string, Held>();
const failed = new Set<string>();
let otherTabs: BroadcastChannel | undefined;

/** Everyone's entries, oldest first. */
export const outbox = watched<Held[]>([]);

/** Whether something is in this tab alone, because the device is full or lets the portal keep nothing. */
export const notKept = watched(false);

function show(): void {
  const entries = [...new Map([...leaving, ...stored, ...unwritten]).values()];
  outbox.set(entries.filter((entry) => entry !== null).sort((a, b) => a.keptAt - b.keptAt));
  notKept.set([...failed].some((key) => unwritten.get(key)));
}

async function load(): Promise<void> {
  const before = stored;
  const entries = await (await database()).getAll('outbox');
  stored = new Map(entries.map((entry) => [keyOf(entry), entry]));
  for (const [key, entry] of before) {
    if (stored.has(key) || unwritten.has(key) || !entry.tried || entry.draft || entry.refused)
      continue;
    leaving.set(key, { ...entry, sentAt: Date.now() });
    void refreshAll().then(() => leaving.delete(key) && show());
  }
  show();
}

/** Takes in what other tabs have changed. Where the database does not open, memory is all there is. */
const reload = () => load().catch(() => undefined);

export function followOutbox(): Promise<void> {
  otherTabs = new BroadcastChannel('outbox');
  otherTabs.addEventListener('message', () => void reload());
  return reload();
}

/** Says whether the database has it. */
async function write(userId: string, id: string, entry: Held | null): Promise<boolean> {
  const key = keyOf({ userId, id });
  unwritten.set(key, entry);
  leaving.delete(key);
  show();
  try {
    const tx = (await database()).transaction('outbox', 'readwrite', { durability: 'strict' });
    const request = entry ? tx.store.put(entry) : tx.store.delete([userId, id]);
    // Without this it would wait for the page, and the last keystroke be lost with a tab that closes.
    tx.commit();
    await Promise.all([request, tx.done]);
    if (entry) stored.set(key, entry);
    else stored.delete(key);
    if (unwritten.get(key) === entry) unwritten.delete(key);
    failed.delete(key);
    otherTabs?.postMessage(null);
  } catch {
    failed.add(key);
  }
  show();
  return !failed.has(key);
}

/** A person's entries that the portal does not have. */
export const unsentOf = (userId: string) =>
  outbox.get().filter((entry) => entry.userId === userId && !entry.sentAt);

export const findUnsent = (userId: string, id: string) =>
  unsentOf(userId).find((entry) => entry.id === id);

/** Puts it last in the order, also if the clock has been set back. */
export function keepUnsent(userId: string, entry: Unsent): Promise<boolean> {
  const keptAt = Math.max(Date.now(), (outbox.get().at(-1)?.keptAt ?? 0) + 1);
  const { tried } = outbox.get().find((one) => keyOf(one) === keyOf({ ...entry, userId })) ?? {};
  return write(userId, entry.id, { ...entry, userId, keptAt, tried });
}

export const dropUnsent = (userId: string, id: string) => write(userId, id, null);

/** At logout, once the person has agreed to it. */
export async function dropAllOf(userId: string): Promise<void> {
  await reload();
  const theirs = outbox.get().filter((entry) => entry.userId === userId);
  await Promise.all(theirs.map(({ id }) => dropUnsent(userId, id)));
}

/** Changes an entry as it now is in all tabs, or removes it on null. Returns what it was. */
export const amend = (
  { userId, id }: Pick<Held, 'userId' | 'id'>,
  change: (entry: Held) => Held | null,
) =>
  inTurn('outbox', async () => {
    await reload();
    const entry = outbox.get().find((one) => one.userId === userId && one.id === id);
    const changed = entry && change(entry);
    if (changed !== undefined && changed !== entry) await write(userId, id, changed);
    return entry;
  });
