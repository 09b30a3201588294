import { htmlConfig } from '#build/html.js';
import { serviceWorkerConfig, shellConfig } from '#build/web.js';

export default [shellConfig, serviceWorkerConfig, htmlConfig].map((config) =>
  config(import.meta.dirname),
);
