import { known } from '../access/known';
import type { Db } from '../database/database';
import { readValue } from '../database/read';
import { select } from '../database/select';
import { arrayOf, isAnyOf } from '../database/sql';
import { pick, rowsOf } from '../database/tables';

/** Those of some homes that have agreed to agency email. */
export function agreeingToMail(db: Db, providerIds: string[]): Promise<string[]> {
  const consent = rowsOf(known.mailConsents.answer);
  const agreeing = select(pick(consent, 'providerId'))
    .from(consent)
    .where(isAnyOf(consent.providerId, providerIds));
  return readValue(db, arrayOf(agreeing));
}
