import type { EventEmitter } from 'node:events';
import type { DataSource } from 'typeorm';
import type { DatabaseAddress } from '../database/database';
import type { FileStore } from '../files/file-store';
import type { Log } from './log';
import type { Settings } from './settings';

/** What a process has just finished, for its metrics, and what its relay should not wait to hear of. */
export type Activity = EventEmitter<{
  request: [{ part: string; method: string; route?: string; status: number; ms: number }];
  job: [{ queue: string; outcome: 'done' | 'failed'; ms: number }];
  /** Someone waits for a job that has just been committed to the outbox. */
  awaited: [];
}>;

/** Resolves if something that the portal needs answers. */
export type Probe = () => Promise<unknown>;

/** What every part of a running portal stands on. The `hearth` command makes one per process. */
export abstract class Platform {
  abstract readonly settings: Settings;
  abstract readonly db: DataSource;
  abstract readonly database: DatabaseAddress;
  abstract readonly files: FileStore;
  abstract readonly secretKey: string;
  abstract readonly log: Log;
  abstract readonly activity: Activity;
  /** The database and, where they are servers of their own, the queue and the file storage. */
  abstract readonly probes: { database: Probe; queue?: Probe; files?: Probe };
}
