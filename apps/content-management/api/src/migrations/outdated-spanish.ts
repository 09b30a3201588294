import { outdatedAfter, type Outdated } from '@hearth/content-management-contract';
import type { Values } from '@hearth/contracts';
import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Every save was kept, so the versions tell which Spanish has been left behind by its English. */
export class OutdatedSpanish implements MigrationInterface {
  readonly name = 'OutdatedSpanish1798563007000';

  async up({ manager: db }: QueryRunner): Promise<void> {
    await db.query(
      `ALTER TABLE content_management.versions ADD outdated jsonb NOT NULL DEFAULT '{}'`,
    );
    const items = await db.query<{ id: string }[]>(
      'SELECT id FROM content_management.items WHERE version > 1',
    );
    for (const item of items) {
      const versions = await db.query<{ id: string; fields: Values }[]>(
        'SELECT id, fields FROM content_management.versions WHERE item_id = $1 ORDER BY version',
        [item.id],
      );
      let [before, outdated]: [Values, Outdated] = [{}, {}];
      for (const { id, fields } of versions) {
        [before, outdated] = [fields, outdatedAfter(before, outdated, fields)];
        await db.query('UPDATE content_management.versions SET outdated = $2 WHERE id = $1', [
          id,
          outdated,
        ]);
      }
    }
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
