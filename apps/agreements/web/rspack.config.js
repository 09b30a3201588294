import { remoteConfig } from '#build/web.js';

export default remoteConfig(import.meta.dirname, 'agreements');
