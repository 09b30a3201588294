// What the agency and a family ask of each other. A notice leads here, so it loads without the child's record.
import type { childRoutes } from '@hearth/children-contract';
import type { Screens } from '@hearth/web';
import { HomeOffers } from './offers/HomeOffers';
import { RespiteCare } from './respite/RespiteCare';

export default {
  homeOffers: HomeOffers,
  respiteCare: RespiteCare,
} satisfies Screens<typeof childRoutes.bundles.asking>;
