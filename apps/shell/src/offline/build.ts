/** The name that the gateway gave the build that this page is from. None under `npm run dev`. */
export const build = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
