// Signing. Its form loads with it, so that a signal lost while reading costs nothing.
export { Signing } from './signing/Signing';
