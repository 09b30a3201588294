import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { AuditPacket } from './AuditPacket';

export default { auditPacket: AuditPacket } satisfies Screens<typeof accountRoutes.bundles.packet>;
