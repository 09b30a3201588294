// The operations that these screens may call.
import type { paths as Agreements } from '@hearth/agreements-contract/api';
import type { paths as Gateway } from '@hearth/gateway-contract/api';

declare global {
  interface Operations extends Agreements, Gateway {}
}
