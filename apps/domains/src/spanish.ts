// An entry point of its own, so that a browser loads it only for someone who has chosen Spanish.
import type { Texts } from '@hearth/contracts';
import common from '@hearth/contracts/spanish' with { type: 'json' };
import agreements from '@hearth/agreements-contract/spanish' with { type: 'json' };
import children from '@hearth/children-contract/spanish' with { type: 'json' };
import contentManagement from '@hearth/content-management-contract/spanish' with { type: 'json' };
import forms from '@hearth/forms-contract/spanish' with { type: 'json' };
import gateway from '@hearth/gateway-contract/spanish' with { type: 'json' };
import providerRecords from '@hearth/provider-records-contract/spanish' with { type: 'json' };

export const spanish: Texts = {
  ...common,
  ...agreements,
  ...children,
  ...contentManagement,
  ...forms,
  ...gateway,
  ...providerRecords,
};
