import type { Field, Section, Value, Values, View } from '@hearth/contracts';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select, type Select } from '../database/select';
import { isAnyOf } from '../database/sql';
import { columnNamed, pick, rowsOf } from '../database/tables';
import { owners, type Owner } from '../sections/owners';
import { linkedView, namedBy, type SectionTable } from '../sections/section-table';
import { batchesOf, digestOf, temporaryTable } from './batches';
import { childListsIn, clientIdsIn } from './child-lists';
import { RECORD_ID, RECORD_VERSION } from './columns';
import type { Fault, Findings } from './findings';
import { groupBy, keyText } from './match-rows';
import type { FileRecord } from './read-records';

export interface ResolvedRecord {
  line: number;
  /** As the table stores them. */
  values: Values;
  /** The date of the record's home, if it has one. */
  today?: string;
  /** The `recordVersion` of the export that the line comes from. */
  exported?: Value;
  /** A name that several people have. It will do for a stored row that is already about one of them. */
  either?: Fault & { ids: string[] };
}

interface Entry {
  id: string;
  /** The home within which the name holds, if any. */
  scope?: string;
  name: Value | undefined;
  today?: string;
}
type Wanted = Pick<Entry, 'scope' | 'name'>;

const keyOf = ({ scope = '', name }: Wanted) => scope + keyText(name);

/** Indexes the entries of a query by name, however it is spelled. Returns the way to look up a batch of names. */
async function directory(tx: Db, name: string, query: Select<Entry>) {
  const indexed: View<{ digest: string; entry: Entry }> = { name };
  const add = await temporaryTable(tx, indexed, 'digest text COLLATE "C", entry json');
  for await (const entries of batchesOf(tx, query))
    await add(entries.map((entry) => ({ digest: digestOf(keyOf(entry)), entry })));
  await tx.query(`CREATE INDEX ON ${name} (digest); ANALYZE ${name} (digest)`);

  return async (wanted: Wanted[]) => {
    const row = rowsOf(indexed);
    const digests = [...new Set(wanted.map(keyOf))].map(digestOf);
    const rows = await readAll(
      tx,
      select(pick(row, 'entry')).from(row).where(isAnyOf(row.digest, digests)),
    );
    const entries = groupBy(
      rows.map(({ entry }) => entry),
      keyOf,
    );
    return (one: Wanted) => entries.get(keyOf(one)) ?? [];
  };
}

function numbersOf({ view, noun }: Owner): Select<Entry> {
  const row = rowsOf(view);
  return select({
    id: row.id,
    name: row.number,
    ...(noun === 'home' && { today: columnNamed<string>(row, 'today') }),
  })
    .from(row)
    .$castTo();
}

function namesInHomes(section: Section, field: Field<'row'>): Select<Entry> {
  const row = rowsOf(linkedView(section, field));
  return select({
    id: row.id,
    name: row[namedBy(field)],
    scope: columnNamed<string>(row, 'providerId'),
  }).from(row);
}

const noSuch = ({ noun, root }: Owner, number: Value) =>
  `No ${noun} has the number "${number}". Import ${root} first.`;

function linkFault(field: Field<'row' | 'home'>, text: Value, home: Entry, several: boolean) {
  if (field.kind === 'home') return noSuch(owners.home, text);
  return several
    ? `Home ${home.name} has more than one "${text}". Tell them apart in ${field.section}.`
    : `Home ${home.name} has no "${text}". Import ${field.section} first.`;
}

/** "Vega, Rosa" as "Rosa Vega". */
const turned = (one: Wanted) =>
  one.scope ? { ...one, name: String(one.name).split(',').reverse().join(' ').trim() } : one;

type Owned = ResolvedRecord & { owner: Entry; sound: boolean };

/** Turns one column of numbers or names into ids. */
async function linker(
  tx: Db,
  { section }: SectionTable,
  [property, field]: [string, Field<'row' | 'home'>],
  findings: Findings,
) {
  const lookUp = await directory(
    tx,
    `linked_${property.toLowerCase()}`,
    field.kind === 'home' ? numbersOf(owners.home) : namesInHomes(section, field),
  );
  const wanted = ({ owner, values }: Owned) => ({
    scope: field.kind === 'row' ? owner.id : undefined,
    name: values[property],
  });
  return async (records: Owned[]) => {
    const linking = records.filter(({ values }) => values[property]);
    const find = await lookUp(linking.map(wanted).flatMap((one) => [one, turned(one)]));
    for (const record of linking) {
      const asTyped = find(wanted(record));
      const ids = (asTyped.length > 0 ? asTyped : find(turned(wanted(record)))).map(({ id }) => id);
      const text = record.values[property] ?? null;
      record.values[property] = ids[0] ?? null;
      if (ids.length === 1) continue;
      const message = linkFault(field, text, record.owner, ids.length > 1);
      if (ids.length > 1 && record.values['externalId']) {
        record.either = { field: property, message, ids };
      } else {
        findings.complain(record.line, { field: property, message });
        record.sound = false;
      }
    }
  };
}

/** Turns the columns that list children into lists of ids, which are sorted so that their order is no change. */
async function childLinker(tx: Db, properties: string[], findings: Findings) {
  const lookUp = await directory(tx, 'linked_children', numbersOf(owners.child));
  return async (records: Owned[]) => {
    const cells = records.flatMap((record) =>
      properties
        .filter((property) => property in record.values)
        .map((property) => ({ record, property, numbers: clientIdsIn(record.values[property]) })),
    );
    const find = await lookUp(cells.flatMap(({ numbers }) => numbers.map((name) => ({ name }))));
    for (const { record, property, numbers } of cells) {
      const ids = numbers.flatMap((name) => find({ name })[0]?.id ?? []);
      record.values[property] = [...new Set(ids)].sort();
      const unknown = numbers.find((name) => find({ name }).length === 0);
      if (!unknown) continue;
      const message = `No child has the client ID "${unknown}". Give client IDs, and import children first.`;
      findings.complain(record.line, { field: property, message });
      record.sound = false;
    }
  };
}

/** Turns the numbers and people's names in a batch of records into ids, and returns the sound records. */
export async function linkResolver(
  tx: Db,
  table: SectionTable,
  findings: Findings,
): Promise<(records: FileRecord[]) => Promise<ResolvedRecord[]>> {
  if (table.ownerKey === 'id') {
    return async (records) =>
      records.flatMap(({ line, whole, values: { [RECORD_VERSION]: exported, ...values } }) =>
        whole ? { line, values, exported } : [],
      );
  }
  const { column, key } = table.owner;
  const lookUpOwners = await directory(tx, 'linked_owners', numbersOf(table.owner));
  const links: Awaited<ReturnType<typeof linker>>[] = [];
  for (const [property, field] of Object.entries(table.section.fields)) {
    if (field.kind === 'home' || field.kind === 'row')
      links.push(await linker(tx, table, [property, field], findings));
  }
  const childLists = childListsIn(table.section.fields);
  if (childLists.length > 0) links.push(await childLinker(tx, childLists, findings));

  return async (records) => {
    const findOwner = await lookUpOwners(records.map(({ values }) => ({ name: values[column] })));
    const owned = records.flatMap(({ line, whole, values: read }): Owned[] => {
      const { [column]: number, [RECORD_ID]: id, [RECORD_VERSION]: exported, ...values } = read;
      if (!number) return [];
      const [owner] = findOwner({ name: number });
      if (!owner) {
        findings.complain(line, { field: column, message: noSuch(table.owner, number) });
        return [];
      }
      values[key] = owner.id;
      if (id) values['externalId'] = id;
      return [{ line, values, exported, owner, sound: whole }];
    });
    for (const link of links) await link(owned);
    return owned.flatMap(({ owner, sound, ...record }) =>
      sound ? { ...record, today: owner.today } : [],
    );
  };
}
