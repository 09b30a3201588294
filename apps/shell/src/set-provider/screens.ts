import type { accountRoutes } from '@hearth/gateway-contract';
import type { homeList, homePicker } from '@hearth/provider-records-contract';
import type { Lent, Screens } from '@hearth/web';
import { HomeList } from './HomeList';
import { HomePicker } from './HomePicker';
import { SetProviderPage } from './SetProviderPage';

export default {
  setProvider: SetProviderPage,
  homeList: HomeList satisfies Lent<typeof homeList>,
  homePicker: HomePicker satisfies Lent<typeof homePicker>,
} satisfies Screens<typeof accountRoutes.bundles.homes> & Record<string, unknown>;
