// A home's license list, for its family and for staff.
import type { homeRoutes, licenseProgress } from '@hearth/provider-records-contract';
import type { Lent, Screens } from '@hearth/web';
import { ChecklistPage } from './checklist/ChecklistPage';
import { LicenseProgress } from './checklist/LicenseProgress';

export default { checklist: ChecklistPage, licenseProgress: LicenseProgress } satisfies Screens<
  typeof homeRoutes.bundles.checklist
> & { licenseProgress: Lent<typeof licenseProgress> };
