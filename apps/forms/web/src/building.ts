import type { formRoutes } from '@hearth/forms-contract';
import type { Screens } from '@hearth/web';
import { Builder } from './builder/Builder';

export default { builder: Builder } satisfies Screens<typeof formRoutes.bundles.building>;
