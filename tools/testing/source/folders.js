import { join } from 'node:path';
import { root } from '#build/swc.js';

/** Stands in for dist/server, where the command finds its threads and fonts. */
export const beside = join(root, 'tmp/source/server');

export const compiled = join(root, 'tmp/source/compiled');
