import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { ApiTokens } from '../api-tokens/ApiTokens';
import { Guide } from '../guide/Guide';
import { AuditTrail } from './AuditTrail';
import { Settings } from './Settings';
import { StaffUsers } from './StaffUsers';
import { SystemStatus } from './SystemStatus';

export default {
  staffUsers: StaffUsers,
  settings: Settings,
  guide: Guide,
  apiTokens: ApiTokens,
  auditTrail: AuditTrail,
  systemStatus: SystemStatus,
} satisfies Screens<typeof accountRoutes.bundles.administration>;
