import { ApiTokens } from './api-tokens';
import { CoverDays } from './cover-days';
import { EarlierTeams } from './earlier-teams';
import { GatewayTables } from './gateway-tables';
import { LoginGrants } from './login-grants';
import { NoticeChoices } from './notice-choices';
import { PacketRuns } from './packet-runs';
import { ReachTables } from './reach-tables';
import { SavedReplies } from './saved-replies';
import { UsedLogins } from './used-logins';
import { UserChoices } from './user-choices';
import { UserIndexes } from './user-indexes';
import { WaysOfSigningIn } from './ways-of-signing-in';

export const migrations = [
  GatewayTables,
  UserIndexes,
  UserChoices,
  LoginGrants,
  ReachTables,
  ApiTokens,
  WaysOfSigningIn,
  NoticeChoices,
  SavedReplies,
  UsedLogins,
  CoverDays,
  PacketRuns,
  EarlierTeams,
];
