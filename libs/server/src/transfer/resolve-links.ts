import type { Values } from '@hearth/contracts';
import { allHomes, type Home } from '../access/homes';
import type { Db } from '../database/database';
import { linkedTable, type SectionTable } from '../sections/section-table';
import { HOME_NUMBER, RECORD_ID } from './columns';
import { groupBy, keyText } from './match-rows';
import type { FileRecord } from './read-records';

export type Complain = (line: number, property: string, message: string) => void;

export interface ResolvedRecord {
  line: number;
  /** As the table stores them. */
  values: Values;
  /** Absent when the record is itself a home. */
  home?: Home;
}

type Named = { id: string; name: string; providerId: string };

async function namedRows(db: Db, table: string) {
  const rows = await db.query<Named[]>(
    `SELECT id, name, provider_id AS "providerId" FROM ${table}`,
  );
  return groupBy(rows, (row) => row.providerId + keyText(row.name));
}

/** Turns the provider numbers and people's names in a file into ids. Returns the sound records. */
export async function resolveLinks(
  db: Db,
  { section, homeKey }: SectionTable,
  records: FileRecord[],
  complain: Complain,
): Promise<ResolvedRecord[]> {
  if (homeKey === 'id') return records.filter(({ whole }) => whole);

  const homes = new Map((await allHomes(db)).map((home) => [keyText(home.number), home]));
  const links = new Map<string, { section: string; rows: Map<string, Named[]> }>();
  for (const [property, field] of Object.entries(section.fields)) {
    if (field.kind !== 'row') continue;
    const rows = await namedRows(db, linkedTable(section, field));
    links.set(property, { section: field.section, rows });
  }

  return records.flatMap(({ line, whole, values: read }) => {
    const { [HOME_NUMBER]: number, [RECORD_ID]: externalId, ...values } = read;
    const home = homes.get(keyText(number));
    if (!home) {
      const message = `No home has the number "${number}". Import providers first.`;
      if (number) complain(line, HOME_NUMBER, message);
      return [];
    }
    let sound = whole;
    for (const [property, link] of links) {
      const name = values[property];
      if (!name) continue;
      const [match, another] = link.rows.get(home.id + keyText(name)) ?? [];
      if (match && !another) {
        values[property] = match.id;
        continue;
      }
      sound = false;
      complain(
        line,
        property,
        match
          ? `Home ${home.number} has more than one "${name}". Tell them apart in ${link.section}.`
          : `Home ${home.number} has no "${name}". Import ${link.section} first.`,
      );
    }
    const stored = { ...values, providerId: home.id, ...(externalId ? { externalId } : {}) };
    return sound ? [{ line, home, values: stored }] : [];
  });
}
