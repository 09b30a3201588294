import { SqlMigration } from '@hearth/server/database';

export class SharedReasons extends SqlMigration {
  readonly name = 'SharedReasons1798766500002';
  protected readonly sql = `
    ALTER TABLE children.children ADD nickname text;
    ALTER TABLE children.placements ADD reason_shared boolean NOT NULL DEFAULT false;
    -- These were written for the child's later homes, who have been reading them.
    UPDATE children.placements SET reason_shared = true WHERE reason_for_move IS NOT NULL;
  `;
}
