import { SqlMigration } from '@hearth/server/database';

export class MovedRespites extends SqlMigration {
  readonly name = 'MovedRespites1798687700000';
  protected readonly sql = `
    ALTER TABLE children.respite_children ADD moved boolean NOT NULL DEFAULT false;
  `;
}
