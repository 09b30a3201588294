import { SqlMigration } from '@hearth/server/database';

export class PsychotropicIndex extends SqlMigration {
  readonly name = 'PsychotropicIndex1798753800002';
  protected readonly sql = `
    CREATE INDEX medications_psychotropic_idx ON children.medications (child_id) WHERE psychotropic;
  `;
}
