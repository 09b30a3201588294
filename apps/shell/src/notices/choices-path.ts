import { accountPaths } from '@hearth/gateway-contract';

export const choicesPath = `${accountPaths.myLogin}?tab=reminders`;
