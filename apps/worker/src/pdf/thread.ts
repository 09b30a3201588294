import { Thread } from '@hearth/server/platform';
import type * as Tasks from './tasks';

/** Draws and seals. */
export class PdfThread extends Thread<typeof Tasks> {
  constructor(limits = { memoryMb: 384, idleMs: 60_000 }) {
    super('pdf-thread', { ...limits, taskMs: 120_000 });
  }
}
