import type { DataSource } from 'typeorm';
import type { FileStore } from '../files/file-store';
import type { Log } from './log';
import type { Settings } from './settings';

/** What every part of a running portal stands on. The `hearth` command makes one per process. */
export abstract class Platform {
  abstract readonly settings: Settings;
  abstract readonly db: DataSource;
  abstract readonly databaseUrl: string;
  abstract readonly files: FileStore;
  abstract readonly secretKey: string;
  abstract readonly log: Log;
}
