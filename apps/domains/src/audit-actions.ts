import { agreementActions } from '@hearth/agreements-contract';
import { childActions } from '@hearth/children-contract';
import { contentActions } from '@hearth/content-management-contract';
import { commonActions } from '@hearth/contracts';
import { formActions } from '@hearth/forms-contract';
import { accountActions } from '@hearth/gateway-contract';
import { homeActions } from '@hearth/provider-records-contract';

/** Everything that the audit trail records. */
export const auditActions = {
  ...commonActions,
  ...accountActions,
  ...homeActions,
  ...formActions,
  ...agreementActions,
  ...contentActions,
  ...childActions,
};
