// Preact in React's place, with the little of React 19 that it lacks.
// @ts-expect-error Its types are written as CommonJS, though it is a module.
export * from 'preact/compat';
export { useContext as use } from 'preact/compat';

/** Effects do not run on the server. */
export const useEffectEvent = <Event>(event: Event) => event;
