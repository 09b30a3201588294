// Signing. Its form loads with it, so that a signal lost while reading costs nothing.
import type { agreementRoutes } from '@hearth/agreements-contract';
import type { Screens } from '@hearth/web';
import { Signing } from './signing/Signing';

export default {
  sign: Signing,
} satisfies Screens<typeof agreementRoutes.bundles.signing>;
