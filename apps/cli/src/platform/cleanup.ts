import { PlainError } from '@hearth/server/platform';
import pTimeout from 'p-timeout';

/** For the requests and jobs in hand. A job that is cut off is still in the outbox. */
const GRACE_MS = 40_000;
/** For each step that comes after the grace has run out, such as stopping the database. */
const LAST_CHANCE_MS = 3000;

/** What a command has opened, to close in the reverse order however the command ends. */
export class Cleanup {
  private readonly steps: (() => unknown)[] = [];

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  async run(deadline = Date.now() + GRACE_MS): Promise<void> {
    const step = this.steps.pop();
    if (!step) return;
    await pTimeout(Promise.resolve().then(step), {
      milliseconds: Math.max(deadline - Date.now(), LAST_CHANCE_MS),
      message: new PlainError('Stopped before all the work in hand was finished.'),
    }).finally(() => this.run(deadline));
  }
}
