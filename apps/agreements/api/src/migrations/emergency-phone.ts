import { SqlMigration } from '@hearth/server/database';

const SAMPLE = '5b0c7a52-6f0e-4d6b-9a55-3e1f4c8d2a01';
const REWORDED = `replace(text, 'any hour at {{agency phone}}', 'any hour at {{emergency phone}}')`;

/** The sample agreement names the phone that is answered at night. A portal in use gets a new version, if it never edited the sample and has two numbers. */
export class EmergencyPhone extends SqlMigration {
  readonly name = 'EmergencyPhone1798712400000';
  protected readonly sql = `
    ALTER TABLE agreements.template_versions DISABLE TRIGGER append_only;
    UPDATE agreements.template_versions SET text = ${REWORDED}
    WHERE id = '${SAMPLE}' AND (SELECT demo IS NULL FROM shared.agency_settings);
    ALTER TABLE agreements.template_versions ENABLE TRIGGER append_only;

    INSERT INTO agreements.template_versions (id, version, name, text, retired, by_name)
    SELECT id, 2, name, ${REWORDED}, false, 'Hearth' FROM agreements.template_versions
    WHERE id = '${SAMPLE}' AND version = 1
      AND (SELECT demo IS NOT NULL AND phone <> emergency_phone FROM shared.agency_settings)
    ON CONFLICT DO NOTHING;
  `;
}
