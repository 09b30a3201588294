import type { childRoutes } from '@hearth/children-contract';
import type { Screens } from '@hearth/web';
import { Calendar } from './calendar/Calendar';

export default { calendar: Calendar } satisfies Screens<typeof childRoutes.bundles.calendar>;
