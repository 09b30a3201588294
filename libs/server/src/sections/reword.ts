import type { Events } from '@hearth/contracts';
import type { Db } from '../database/database';
import type { SectionTable } from './section-table';

/** A handler that gives a list entry its new wording in every row of these tables. */
export const rewording =
  (tables: SectionTable[]) =>
  async (tx: Db, { list, from, to }: Events['lookup.reworded']) => {
    for (const { section, entity } of tables) {
      for (const [name, field] of Object.entries(section.fields)) {
        const own =
          field.kind === 'lookup' ? field.list : field.kind === 'text' && field.suggestions;
        if (own === list)
          await tx.update<object>(
            entity,
            { [name]: from },
            { [name]: to, version: () => 'version + 1' },
          );
      }
    }
  };
