import { serviceWorkerConfig, shellConfig } from '#build/web.js';

export default [shellConfig(import.meta.dirname), serviceWorkerConfig(import.meta.dirname)];
