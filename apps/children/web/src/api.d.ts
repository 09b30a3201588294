// The operations that these screens may call.
import type { paths as Children } from '@hearth/children-contract/api';
import type { paths as Forms } from '@hearth/forms-contract/api';
import type { paths as Gateway } from '@hearth/gateway-contract/api';

declare global {
  interface Operations extends Children, Forms, Gateway {}
}
