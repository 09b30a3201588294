// The operations that these screens may call.
import type { paths as ContentManagement } from '@hearth/content-management-contract/api';
import type { paths as ProviderRecords } from '@hearth/provider-records-contract/api';

declare global {
  interface Operations extends ContentManagement, ProviderRecords {}
}
