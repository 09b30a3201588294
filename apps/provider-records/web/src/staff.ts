// The screens that span homes, which a family never loads.
import type { homeRoutes } from '@hearth/provider-records-contract';
import type { Screens } from '@hearth/web';
import { Broadcasts } from './broadcasts/Broadcasts';
import { MyHomes } from './homes/MyHomes';
import { Handover } from './management/Handover';
import { CreateLogin, ManageLogins, ResetLogin } from './management/HomeLogins';
import { ManagementCenter } from './management/ManagementCenter';
import { Conversations } from './requests/Conversations';
import { WorkQueue } from './todos/WorkQueue';
import { ImportAndExport } from './transfer/ImportAndExport';

export default {
  workQueue: WorkQueue,
  conversations: Conversations,
  myHomes: MyHomes,
  broadcasts: Broadcasts,
  transfer: ImportAndExport,
  caseloads: Handover,
  managementCenter: ManagementCenter,
  createLogin: CreateLogin,
  manageLogins: ManageLogins,
  resetLogin: ResetLogin,
} satisfies Screens<typeof homeRoutes.bundles.staff>;
