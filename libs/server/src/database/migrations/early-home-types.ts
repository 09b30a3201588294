import { SqlMigration } from '../sql-migration';

/** Homes that are not licensed yet, so that a course can be offered to them alone. */
export class EarlyHomeTypes extends SqlMigration {
  readonly name = 'EarlyHomeTypes1798157000000';
  protected readonly sql = `
    INSERT INTO shared.lookup_entries (list, value, position)
    SELECT 'providerTypes', entry.value,
      entry.position + (SELECT max(position) FROM shared.lookup_entries WHERE list = 'providerTypes')
    FROM unnest(ARRAY['Prospective Foster Home', 'Inquiry Home']) WITH ORDINALITY AS entry (value, position)
    ON CONFLICT DO NOTHING;
  `;
}
