import { join } from 'node:path';
import type { Transferable } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { Turns } from './turns';

const LONGEST_TASK_MS = 10 * 60_000;

type Task = (input: never) => unknown;

interface Limits {
  /** Of the thread's JavaScript heap. Buffers lie outside it, so a task bounds those by its input. */
  memoryMb: number;
  /** For its new objects. More is quicker, and stays resident. */
  youngMb?: number;
  idleMs: number;
  /** Counted from a task's start, not while it waits. */
  taskMs?: number;
}

export interface Terms {
  /** Ends the task, whether it waits or runs. It then fails with the signal's reason. */
  signal?: AbortSignal;
  /** Whose task it is. Parties take turns. */
  party?: string;
  /** Parts of the input that move to the thread instead of being copied. */
  transferList?: Transferable[];
}

/** A task passed its thread's limit of memory or time, and would do so again. */
export class TooHeavyError extends Error {}

/** Does heavy work away from the thread that answers requests, yields the cores to it, and goes away when idle. */
export class Thread<Tasks extends { [Name in keyof Tasks]: Task }> {
  private pool?: Piscina;
  private readonly turns = new Turns();

  /** `bundle` is an entry of the server's build, which lies beside the command and exports the tasks. */
  constructor(
    private readonly bundle: string,
    private readonly limits: Limits,
  ) {}

  run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    terms: Terms = {},
  ) {
    const task = () => this.start(name, input, terms) as Promise<Awaited<ReturnType<Tasks[Name]>>>;
    return this.turns.take(terms.party ?? '', task, terms.signal);
  }

  private async start(name: string, input: unknown, { signal, transferList }: Terms) {
    const { memoryMb, youngMb = 12, idleMs, taskMs = LONGEST_TASK_MS } = this.limits;
    this.pool ??= new Piscina({
      filename: join(__dirname, `${this.bundle}.js`),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: idleMs,
      niceIncrement: 10,
      resourceLimits: { maxYoungGenerationSizeMb: youngMb, maxOldGenerationSizeMb: memoryMb },
    });
    const late = new AbortController();
    const timer = setTimeout(
      () => late.abort(new TooHeavyError(`The task took more than ${taskMs / 1000} seconds`)),
      taskMs,
    );
    const ended = signal ? AbortSignal.any([signal, late.signal]) : late.signal;
    try {
      return (await this.pool.run(input, { name, transferList, signal: ended })) as unknown;
    } catch (error) {
      ended.throwIfAborted();
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new TooHeavyError(`The task needs more than ${memoryMb} MB of memory`);
    } finally {
      clearTimeout(timer);
    }
  }

  /** A later task starts a new thread. */
  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.destroy();
  }
}
