import { ApiTokens } from './api-tokens';
import { GatewayTables } from './gateway-tables';
import { LoginGrants } from './login-grants';
import { UserChoices } from './user-choices';
import { UserIndexes } from './user-indexes';

export const migrations = [GatewayTables, UserIndexes, UserChoices, LoginGrants, ApiTokens];
