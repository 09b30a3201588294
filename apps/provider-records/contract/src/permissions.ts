import { caseworkers, permission } from '@hearth/contracts';

export const SEND_BROADCASTS = permission('broadcasts:send', caseworkers);
export const AGREE_TO_MAIL = permission('mail:agree', ['FosterHome']);
