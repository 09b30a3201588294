import { remoteConfig } from '../../../tools/build/web.js';

export default remoteConfig(import.meta.dirname, 'provider-records', ['home', 'staff']);
