import { serverConfig } from '#build/server.js';

export default serverConfig(import.meta.dirname);
