import { shellConfig } from '#build/web.js';

export default shellConfig(import.meta.dirname);
