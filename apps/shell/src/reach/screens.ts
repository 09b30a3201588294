import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { SealedCases } from './SealedCases';
import { Team } from './Team';

export default { team: Team, sealedCases: SealedCases } satisfies Screens<
  typeof accountRoutes.bundles.reach
>;
