import { Thread } from '@hearth/server';
import type * as Tasks from './tasks';

/** Draws and seals. */
export class PdfThread extends Thread<typeof Tasks> {
  constructor() {
    super('pdf-thread', { memoryMb: 1024, idleMs: 60_000, taskMs: 120_000 });
  }
}
