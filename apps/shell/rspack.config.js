import { shellConfig } from '../../tools/build/web.js';

export default shellConfig(import.meta.dirname);
