import { SqlMigration } from '../sql-migration';

/** Gives each entry of a list an id, by which the migrations that follow make records refer to it. */
export class ListEntryIds extends SqlMigration {
  readonly name = 'ListEntryIds1798560000000';
  protected readonly sql = `
    ALTER TABLE shared.lookup_entries
      DROP CONSTRAINT lookup_entries_pkey,
      ADD id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      ADD formerly text[] NOT NULL DEFAULT '{}',
      ADD UNIQUE (list, value);

    CREATE FUNCTION shared.entry_id(wanted_list text, wording text) RETURNS uuid LANGUAGE plpgsql STABLE STRICT PARALLEL SAFE AS $$ BEGIN
    RETURN coalesce(
      (SELECT id FROM shared.lookup_entries WHERE list = wanted_list AND value = wording),
      (SELECT id FROM shared.lookup_entries WHERE list = wanted_list AND lower(value) = lower(wording) LIMIT 1),
      (SELECT id FROM shared.lookup_entries WHERE list = wanted_list AND wording = ANY(formerly) LIMIT 1)
    ); END $$;

    -- A rewording used to retire an entry and add a twin. The audit trail says which, and they become one.
    -- Twins that are both in use again stay apart, except in the lists that matching compares.
    DO $$ DECLARE change record; earlier shared.lookup_entries; later shared.lookup_entries; BEGIN
      FOR change IN
        SELECT section AS list, details ->> 'value' AS was, details ->> 'wording' AS became FROM shared.audit
        WHERE action = 'settings.update' AND details ->> 'wording' <> details ->> 'value' ORDER BY id
      LOOP
        SELECT * INTO earlier FROM shared.lookup_entries WHERE list = change.list AND change.was = ANY(formerly || value);
        SELECT * INTO later FROM shared.lookup_entries WHERE list = change.list AND change.became = ANY(formerly || value);
        IF earlier.id <> later.id AND (earlier.retired OR later.retired OR change.list IN ('conditions', 'levelsOfCare')) THEN
          DELETE FROM shared.lookup_entries WHERE id = earlier.id;
          IF later.retired AND NOT earlier.retired THEN
            UPDATE shared.lookup_entries SET value = earlier.value, retired = false,
              formerly = earlier.formerly || later.formerly || later.value WHERE id = later.id;
          ELSE
            UPDATE shared.lookup_entries SET formerly = earlier.formerly || later.formerly || earlier.value WHERE id = later.id;
          END IF;
        END IF;
      END LOOP;
    END $$;

    UPDATE shared.outbox SET done_at = now() WHERE done_at IS NULL AND payload ->> 'name' = 'lookup.reworded';

    -- Fills a column of ids beside a column of wordings. It lasts for this upgrade only, which is one transaction.
    -- It leaves the wordings that are on no list. Where the list is the only choice, there are none.
    CREATE PROCEDURE pg_temp.refer_by_id(target regclass, field text, list text) LANGUAGE plpgsql AS $$ BEGIN
      EXECUTE format('ALTER TABLE %s ADD %I uuid REFERENCES shared.lookup_entries, ALTER %I DROP NOT NULL', target, field || '_id', field);
      EXECUTE format(
        'UPDATE %1$s SET %2$I = known.id, %3$I = NULL FROM (
           SELECT wording, shared.entry_id($1, wording) AS id FROM (SELECT DISTINCT %3$I AS wording FROM %1$s) used
         ) known WHERE %3$I = known.wording AND known.id IS NOT NULL', target, field || '_id', field
      ) USING list;
    END $$;
  `;
}
