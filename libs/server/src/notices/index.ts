export type { Alert } from './alerts';
export { agreeingToMail } from './consent';
export { markNoticesRead, takeBackNotices } from './inbox';
export { linkOf, type Mail } from './mail';
export type { Audience, Notice } from './notice';
export { StoredNotice } from './notice.entity';
export { notify } from './notify';
export { readdressMail } from './readdress';
