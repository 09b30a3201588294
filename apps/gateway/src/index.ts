export { issueSetupLink } from './accounts/first-admin';
export { forgetUnreadableSecrets, sealedSecrets } from './accounts/lost-key';

export { seedDemoReplies } from './demo/demo-replies';
export { seedDemoTokens } from './demo/demo-tokens';
export { DEMO_MAIL_DOMAIN, demoCaller, demoLogins, seedDemoUsers } from './demo/demo-users';
export { createGateway, gateway } from './gateway';
export { adoptSampleAgency } from './guide/sample-agency';
export { ServiceLink } from './services/links';
export { rescueAdmin } from './staff/rescue-admin';
export { seedDemoReach } from './demo/demo-reach';
export { seedSecondTeam } from './demo/demo-history';
