import type { Db } from '../database/database';
import { readValue } from '../database/read';
import { select } from '../database/select';
import { arrayOf, isAnyOf } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { owners, type Owner } from '../sections/owners';
import { childListsIn, clientIdsIn } from './child-lists';
import type { ImportJob } from './import-job';
import { keyText } from './match-rows';
import type { FileRecord } from './read-records';

async function numbersOf(db: Db, { view }: Owner, ids: string[]) {
  const row = rowsOf(view);
  const numbers = arrayOf(select(pick(row, 'number')).from(row).where(isAnyOf(row.id, ids)));
  return new Set((await readValue(db, numbers)).map(keyText));
}

/**
 * Returns the way to leave out the lines about homes and children that are sealed from the importer. An error would
 * stop a nightly file for as long as the seal lasts.
 */
export async function sealedLineSkipper({ tx, table, reach, findings }: ImportJob) {
  const { section, owner, ownerKey } = table;
  const sealed = {
    home: await numbersOf(tx, owners.home, reach.sealed.homes),
    child: await numbersOf(tx, owners.child, reach.sealed.children),
  };
  const columns = [
    [ownerKey === 'id' ? 'number' : owner.column, sealed[owner.noun]] as const,
    ...Object.entries(section.fields).flatMap(([name, { kind }]) =>
      kind === 'home' ? [[name, sealed.home] as const] : [],
    ),
  ].filter(([, numbers]) => numbers.size > 0);
  const childLists = childListsIn(section.fields);
  return (records: FileRecord[]) =>
    records.filter(({ line, values }) => {
      const listed = childLists.flatMap((name) => clientIdsIn(values[name]));
      const skipped =
        columns.some(([name, numbers]) => numbers.has(keyText(values[name]))) ||
        listed.some((number) => sealed.child.has(keyText(number)));
      if (skipped)
        findings.remark({
          line,
          text: 'It is skipped, since that number is not yours to import. Ask an Admin.',
        });
      return !skipped;
    });
}
