import { join } from 'node:path';
import { Piscina } from 'piscina';
import type * as Tasks from './tasks';

const IDLE_MS = 60_000;
const LONGEST_TASK_MS = 120_000;

type Task = keyof typeof Tasks;

/** Draws and seals away from the thread that answers requests, and goes away when idle. */
export class PdfThread {
  // The thread's bundle lies beside the command's.
  private readonly pool = new Piscina({
    filename: join(__dirname, 'pdf-thread.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });

  run<Name extends Task>(name: Name, input: Parameters<(typeof Tasks)[Name]>[0]) {
    return this.pool.run(input, { name, signal: AbortSignal.timeout(LONGEST_TASK_MS) }) as Promise<
      Awaited<ReturnType<(typeof Tasks)[Name]>>
    >;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
