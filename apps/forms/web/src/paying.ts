// Claims once they are submitted, statements, and the work of Contract Services.
import type { formRoutes } from '@hearth/forms-contract';
import type { Screens } from '@hearth/web';
import { ClaimView } from './mileage/ClaimView';
import { Payments } from './mileage/Payments';
import { History } from './statements/History';
import { Statement } from './statements/Statement';

export default {
  payments: History,
  statement: Statement,
  claim: ClaimView,
  payMileage: Payments,
} satisfies Screens<typeof formRoutes.bundles.paying>;
