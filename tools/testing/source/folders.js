import { join } from 'node:path';
import { root } from '#build/swc.js';

export const compiled = join(root, 'tmp/source/compiled');
