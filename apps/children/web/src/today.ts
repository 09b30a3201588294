// A family's day, which must open quickly and with no signal.
import type { childRoutes, childrenToday } from '@hearth/children-contract';
import type { Lent, Screens } from '@hearth/web';
import { Bedtime } from './today/Bedtime';
import { ChildrenToday } from './today/ChildrenToday';

export default {
  bedtime: Bedtime,
  childrenToday: ChildrenToday,
} satisfies Screens<typeof childRoutes.bundles.today> & { childrenToday: Lent<typeof childrenToday> };
