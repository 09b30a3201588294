import { openDB, unwrap, type DBSchema, type IDBPDatabase } from 'idb';
import type { Held } from '../outbox/entries';
import { abortOnLeaving } from './leaving';

/** A photo that was chosen with no signal. */
export interface HeldFile {
  userId: string;
  id: string;
  /** Where it is uploaded. */
  path: string;
  only: 'any' | 'picture' | 'pdf';
  name: string;
  keptAt: number;
  /** Until the portal has answered. Not a File, which may only point to what the camera has since removed. */
  bytes?: ArrayBuffer;
  /** The portal's id for it, or why it did not take it. */
  storedId?: string;
  refusal?: string;
}

/** The answer of a read, as an own phone keeps it. */
export interface Copied {
  userId: string;
  key: string;
  data: unknown;
  /** When it was asked for. */
  at: number;
}

interface Stores extends DBSchema {
  outbox: { key: [userId: string, id: string]; value: Held };
  files: { key: [userId: string, id: string]; value: HeldFile };
  copy: { key: string; value: Copied };
}

let opening: Promise<IDBPDatabase<Stores>> | undefined;

/** All that the portal keeps on a device. */
export const database = async () =>
  (opening ??= openDB<Stores>('hearth', 1, {
    upgrade(db) {
      db.createObjectStore('outbox', { keyPath: ['userId', 'id'] });
      db.createObjectStore('files', { keyPath: ['userId', 'id'] });
      db.createObjectStore('copy', { keyPath: 'key' });
    },
    // As when a phone has had the page in the background for long.
    terminated: () => (opening = undefined),
  }).then((db) => {
    abortOnLeaving(unwrap(db as IDBPDatabase<unknown>));
    return db;
  }));

let asked = false;

/** Asks the browser not to clear the database when it runs short of room. Some put that to the person. */
export function askToPersist(): void {
  if (!asked) void navigator.storage?.persist().catch(() => undefined);
  asked = true;
}

const turns = new Map<string, Promise<unknown>>();

/** Runs one `work` of a name at a time, in all tabs. Without https a browser has no locks, and it holds for this tab. */
export function inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const locked = async () => (navigator.locks ? await navigator.locks.request(name, work) : work());
  const turn = (turns.get(name) ?? Promise.resolve()).then(locked, locked);
  turns.set(name, turn);
  return turn;
}
