import type { Field, Section, Value, Values } from '@hearth/contracts';
import type { Db } from '../database/database';
import { owners, type Owner } from '../sections/owners';
import { linkedTable, type SectionTable } from '../sections/section-table';
import type { Reading } from '../sections/spelling';
import { RECORD_ID } from './columns';
import { groupBy, keyText } from './match-rows';
import type { FileRecord } from './read-records';

export type Complain = (line: number, property: string, message: string) => void;

export interface ResolvedRecord {
  line: number;
  /** As the table stores them. */
  values: Values;
  /** The date of the record's home, if it has one. */
  today?: string;
}

interface Numbered {
  id: string;
  number: string;
  today?: string;
}
type LinkReader = (text: Value, owner: Numbered) => Reading;

/** Finds a home or a child by its number, or says why not. */
async function ownerFinder(db: Db, { view, noun, root }: Owner) {
  const all = await db.query<Numbered[]>(
    `SELECT id, number${noun === 'home' ? ', today' : ''} FROM ${view}`,
  );
  const byNumber = new Map(all.map((one) => [keyText(one.number), one]));
  return (number: Value | undefined) =>
    byNumber.get(keyText(number)) ?? `No ${noun} has the number "${number}". Import ${root} first.`;
}

async function homeReader(db: Db): Promise<LinkReader> {
  const find = await ownerFinder(db, owners.home);
  return (number) => {
    const home = find(number);
    return typeof home === 'string' ? { error: home } : { value: home.id };
  };
}

async function rowReader(db: Db, section: Section, field: Field<'row'>): Promise<LinkReader> {
  const rows = await db.query<{ id: string; name: string; providerId: string }[]>(
    `SELECT id, name, provider_id AS "providerId" FROM ${linkedTable(section, field)}`,
  );
  const byName = groupBy(rows, (row) => row.providerId + keyText(row.name));
  return (name, home) => {
    const [match, another] = byName.get(home.id + keyText(name)) ?? [];
    if (!match)
      return { error: `Home ${home.number} has no "${name}". Import ${field.section} first.` };
    return another
      ? {
          error: `Home ${home.number} has more than one "${name}". Tell them apart in ${field.section}.`,
        }
      : { value: match.id };
  };
}

/** Turns the numbers and people's names in a file into ids. Returns the sound records. */
export async function resolveLinks(
  db: Db,
  table: SectionTable,
  records: FileRecord[],
  complain: Complain,
): Promise<ResolvedRecord[]> {
  const { section } = table;
  const { column, key } = table.owner;
  if (table.ownerKey === 'id') return records.filter(({ whole }) => whole);

  const findOwner = await ownerFinder(db, table.owner);
  const links = new Map<string, LinkReader>();
  for (const [property, field] of Object.entries(section.fields)) {
    if (field.kind === 'home') links.set(property, await homeReader(db));
    if (field.kind === 'row') links.set(property, await rowReader(db, section, field));
  }

  return records.flatMap(({ line, whole, values: read }) => {
    const { [column]: number, [RECORD_ID]: externalId, ...values } = read;
    const owner = findOwner(number);
    if (typeof owner === 'string') {
      if (number) complain(line, column, owner);
      return [];
    }
    let sound = whole;
    for (const [property, readLink] of links) {
      const text = values[property];
      if (!text) continue;
      const reading = readLink(text, owner);
      if ('value' in reading) values[property] = reading.value;
      else complain(line, property, reading.error);
      sound &&= 'value' in reading;
    }
    const stored = { ...values, [key]: owner.id, ...(externalId ? { externalId } : {}) };
    return sound ? [{ line, today: owner.today, values: stored }] : [];
  });
}
