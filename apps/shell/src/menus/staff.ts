// The parts of the menus that a family never loads.
import type { accountRoutes, homeTabs } from '@hearth/gateway-contract';
import type { Lent, Screens } from '@hearth/web';
import { Administration, Content } from './AreaPage';
import { HomeTabs } from './StaffHeading';

export default {
  administration: Administration,
  content: Content,
  homeTabs: HomeTabs,
} satisfies Screens<typeof accountRoutes.bundles.areas> & { homeTabs: Lent<typeof homeTabs> };
