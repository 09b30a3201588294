import { createHash, randomBytes } from 'node:crypto';

export const newToken = () => randomBytes(32).toString('base64url');

/** Tokens are stored only like this, so that a copy of the database lets nobody in. */
export const hashToken = (token: string) => createHash('sha256').update(token).digest('hex');
