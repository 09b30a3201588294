import { join } from 'node:path';

/** A server's module for a unit test: `await sourceOf(import.meta.dirname, 'beds.ts')`. */
export const sourceOf = (...path) => globalThis.fromSource.load(join(...path));
