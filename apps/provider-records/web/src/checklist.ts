// A home's license list, for its family and for staff.
import type { homeRoutes } from '@hearth/provider-records-contract';
import type { Screens } from '@hearth/web';
import { ChecklistPage } from './checklist/ChecklistPage';

export default { checklist: ChecklistPage } satisfies Screens<typeof homeRoutes.bundles.checklist>;
