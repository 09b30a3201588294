import { root } from '#build/swc.js';
import { common } from '../../../jest.config.js';

export default { ...common, rootDir: root, roots: [import.meta.dirname], testTimeout: 90_000 };
