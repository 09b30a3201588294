import { deleteRows } from '@hearth/server';
import { EXPIRED_SESSIONS } from './sessions/sessions';

export const gatewayChores = [
  deleteRows('expired sessions', EXPIRED_SESSIONS),
  deleteRows('expired links', 'gateway.links WHERE expires_at < now()'),
];
