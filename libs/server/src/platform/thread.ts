import { join } from 'node:path';
import { Piscina } from 'piscina';

const LONGEST_TASK_MS = 10 * 60_000;

type Task = (input: never) => unknown;

/** Does heavy work away from the thread that answers requests, yields the cores to it, and goes away when idle. */
export class Thread<Tasks extends { [Name in keyof Tasks]: Task }> {
  private pool?: Piscina;

  /** `bundle` is an entry of the server's build, which lies beside the command and exports the tasks. */
  constructor(
    private readonly bundle: string,
    private readonly limits: { idleMs: number; taskMs?: number },
  ) {}

  run<Name extends keyof Tasks & string>(name: Name, input: Parameters<Tasks[Name]>[0]) {
    const { idleMs, taskMs = LONGEST_TASK_MS } = this.limits;
    this.pool ??= new Piscina({
      filename: join(__dirname, `${this.bundle}.js`),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: idleMs,
      niceIncrement: 10,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    return this.pool.run(input, { name, signal: AbortSignal.timeout(taskMs) }) as Promise<
      Awaited<ReturnType<Tasks[Name]>>
    >;
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
