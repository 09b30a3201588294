import { SqlMigration } from '../sql-migration';

/** Two lists that were fixed in the code. */
export class OwnLists extends SqlMigration {
  readonly name = 'OwnLists1798708000000';
  protected readonly sql = `
    ALTER TABLE shared.lookup_entries ADD api_name text;

    INSERT INTO shared.lookup_entries (list, value, position, fixed)
    SELECT 'placingAgencies', value, position, value = 'Other'
    FROM unnest(ARRAY['Saint Francis', 'JJA', 'KVC', 'TFI', 'COC', 'DCF', 'Other']) WITH ORDINALITY AS entry (value, position);

    INSERT INTO shared.lookup_entries (list, value, position, fixed, api_name, formerly)
    SELECT 'formCategories', value, position, position = 1, api_name, ARRAY[api_name]
    FROM (VALUES
      (1, 'ALL_FORM', 'All forms'),
      (2, 'DCF_FORM', 'DCF forms'),
      (3, 'SFM_FORM', 'SFM forms'),
      (4, 'INITIAL_LICENSING_FORM', 'Initial licensing forms'),
      (5, 'ANNUAL_RENEWAL_LICENSING', 'Annual renewal licensing forms')
    ) AS entry (position, api_name, value);
  `;
}
