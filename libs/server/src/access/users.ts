import type { Caller } from '@hearth/contracts';
import type { Db } from '../database/database';
import { readValue } from '../database/read';
import { lookUp } from '../database/sql';
import { known } from './known';

/** When the caller signed in the time before this one, if ever. */
export const previousSignIn = (db: Db, { id }: Caller) =>
  readValue(db, lookUp(known.logins.answer, 'previousSignInAt', id));
