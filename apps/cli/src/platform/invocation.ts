import type { Console } from 'node:console';
import type { Writable } from 'node:stream';
import type { Settings } from '@hearth/server/platform';
import type { Cleanup } from './cleanup';

/** One run of the command: what it was told, what it has opened, and where it prints. */
export interface Invocation {
  settings: Settings;
  cleanup: Cleanup;
  stdout: Writable;
  stderr: Writable;
  /** Prints lines to those two. */
  print: Pick<Console, 'log' | 'error'>;
}
