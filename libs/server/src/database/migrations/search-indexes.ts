import { SqlMigration } from '../sql-migration';

export class SearchIndexes extends SqlMigration {
  readonly name = 'SearchIndexes1798156830000';
  protected readonly sql = String.raw`
    CREATE EXTENSION IF NOT EXISTS pg_trgm;

    -- A LIKE pattern for each word of a search, the longest first.
    CREATE FUNCTION shared.word_patterns(text) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ARRAY(
      SELECT '%' || regexp_replace(word, '[%_\\]', '\\\&', 'g') || '%'
      FROM regexp_split_to_table(shared.plain($1), '\s+') word ORDER BY length(word) DESC
    );

    DROP INDEX shared.audit_at_idx;
    CREATE INDEX audit_at_id_idx ON shared.audit (at, id);
  `;
}
