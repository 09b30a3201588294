import { SqlMigration } from '@hearth/server/database';

/** Where no home's date applies, the agency's does. */
export class AgencyDays extends SqlMigration {
  readonly name = 'AgencyDays1798707000004';
  protected readonly sql = `
    -- Not in SQL, which would be planned anew for each call in each statement.
    CREATE OR REPLACE FUNCTION children.today_in(home uuid) RETURNS date LANGUAGE plpgsql STABLE COST 1 AS $$
      BEGIN RETURN coalesce((SELECT today FROM provider_records.published_homes WHERE id = home), shared.agency_today()); END
    $$;

    CREATE OR REPLACE VIEW children.published_waiting AS
    SELECT id FROM children.children c
    WHERE coalesce(end_date > (SELECT shared.agency_today()), true)
      AND (seeks_adoption OR NOT EXISTS (SELECT FROM children.published_stays WHERE child_id = c.id AND kind = 'Primary' AND current));
  `;
}
