import { SqlMigration } from '../sql-migration';

export class SearchPunctuation extends SqlMigration {
  readonly name = 'SearchPunctuation1798560004000';
  protected readonly sql = String.raw`
    -- Without accents, and without every kind of apostrophe, quotation mark and dash.
    CREATE OR REPLACE FUNCTION shared.plain(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN lower(translate(
      regexp_replace(normalize($1, NFD), '[\u0300-\u036f''"\u0060\u00b4\u02b9-\u02bf\u2010-\u201f\u2032\u2212.,&-]', '', 'g'), 'ĐđŁłØø', 'DdLlOo'
    ));

    -- Punctuation parts the words of a search, so that Smith-Jones finds Smith Jones. What LIKE would read stays text.
    CREATE OR REPLACE FUNCTION shared.word_patterns(text) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ARRAY(
      SELECT '%' || regexp_replace(shared.plain(word), '[%_\\]', '\\\&', 'g') || '%'
      FROM regexp_split_to_table($1, '[\s!-$&-/:-@\[\]^\u0060{-~\u00a0-\u00bf\u02b9-\u02bf\u2000-\u206f\u2212]+') word
      WHERE shared.plain(word) <> '' ORDER BY length(word) DESC
    );

    DO $$ DECLARE stale regclass; BEGIN
      FOR stale IN
        SELECT indexrelid FROM pg_index JOIN pg_depend ON objid = indexrelid AND refobjid = 'shared.plain(text)'::regprocedure
      LOOP
        EXECUTE format('REINDEX INDEX %s', stale);
      END LOOP;
    END $$;
  `;
}
