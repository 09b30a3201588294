// What a carer needs first, which loads without the rest of the record.
import type { childRoutes } from '@hearth/children-contract';
import type { Screens } from '@hearth/web';
import { Cards } from './care/Cards';
import { Overview } from './care/Overview';

export default { child: Overview, cards: Cards } satisfies Screens<typeof childRoutes.bundles.care>;
