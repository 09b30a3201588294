import { root } from '#build/swc.js';
import { common } from '#build/jest.js';

export default { ...common, rootDir: root, roots: [import.meta.dirname], testTimeout: 90_000 };
