/** The name that the gateway gave the build that this page is from. None under `npm run dev`. */
export const build = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;

/** Whether the service worker gave this page without asking the portal. */
export const isFromDevice = document.querySelector('meta[name=from-device]') !== null;
