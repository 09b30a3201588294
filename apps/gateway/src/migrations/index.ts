import { GatewayTables } from './gateway-tables';
import { LoginGrants } from './login-grants';
import { UserChoices } from './user-choices';
import { UserIndexes } from './user-indexes';
import { WaysOfSigningIn } from './ways-of-signing-in';

export const migrations = [GatewayTables, UserIndexes, UserChoices, LoginGrants, WaysOfSigningIn];
