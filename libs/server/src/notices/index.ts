export { ALERT_HOURS, CODE_MINUTES, sendText, type Alert, type DirectText } from './alerts';
export { agreeingToMail } from './consent';
export { markNoticesRead, outdateNotices, takeBackNotices } from './inbox';
export { linkOf, type Mail } from './mail';
export type { Audience, Notice } from './notice';
export { StoredNotice } from './notice.entity';
export { notify } from './notify';
export { isPushService, pushKeys } from './push-services';
export { readdressMail } from './readdress';
