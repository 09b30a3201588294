import { TestEnvironment } from 'jest-environment-node';
import * as fromSource from './command.js';

/** What jest sends a worker when no file is left. The borrowed portal would keep the process alive. */
const END = 2;
if (process.send) process.on('message', ([type]) => type === END && process.exit());

/** Keeps the server outside jest's sandbox, so that a worker loads it once and not for every file. */
export default class SourceEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, { fromSource, afterFile: [] });
  }

  async handleTestEvent({ name }) {
    if (name === 'run_finish') for (const step of this.global.afterFile) await step();
  }
}
