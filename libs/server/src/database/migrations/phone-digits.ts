import { SqlMigration } from '../sql-migration';

/** The x of an extension stays, and keeps its digits apart. */
export class PhoneDigits extends SqlMigration {
  readonly name = 'PhoneDigits1798733135223';
  protected readonly sql = `
    CREATE FUNCTION shared.digits(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN regexp_replace($1, '[^0-9x]', '', 'g');
  `;
}
