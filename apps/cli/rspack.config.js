import { serverConfig } from '../../tools/build/server.js';

export default serverConfig(import.meta.dirname);
