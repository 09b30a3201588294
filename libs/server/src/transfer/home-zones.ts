import { timeZones } from '@hearth/contracts';
import { loadLookups } from '../agency/agency';
import type { Db } from '../database/database';
import { owners } from '../sections/owners';
import type { SectionTable } from '../sections/section-table';
import { keyText } from './match-rows';
import { cellReader } from './read-cell';
import type { FileColumn } from './read-table';

const OF_HOMES = `SELECT number, time_zone AS zone FROM ${owners.home.view}`;
const OF_CHILDREN = `
  SELECT child.number, home.time_zone AS zone FROM children.published_stays stay
  JOIN ${owners.child.view} child ON child.id = stay.child_id
  JOIN ${owners.home.view} home ON home.id = stay.provider_id
  WHERE stay.current AND stay.kind = 'Primary'`;

/** Gives the time zones that a row's home may be in: one, or all of them for a home that is not saved yet. */
export async function zoneFinder(db: Db, table: SectionTable, columns: FileColumn[]) {
  const lookups = await loadLookups(db);
  function reader(column: FileColumn | undefined) {
    const read = column && cellReader(column.field, lookups);
    return (cells: string[]) => {
      const reading = read?.(cells[column?.index ?? -1] ?? '');
      return reading && 'value' in reading && reading.value ? String(reading.value) : undefined;
    };
  }
  async function finder(column: FileColumn | undefined, sql: string) {
    const rows = column ? await db.query<{ number: string; zone: string }[]>(sql) : [];
    const zones = new Map(rows.map(({ number, zone }) => [keyText(number), zone]));
    const numberIn = reader(column);
    return (cells: string[]) => zones.get(keyText(numberIn(cells)));
  }
  const { owner } = table;
  const ownerColumn = columns.find(({ field }) => field === owner.number);
  const isHome = owner.noun === 'home';
  const homeColumn = isHome ? ownerColumn : columns.find(({ field }) => field.kind === 'home');
  const ofHome = await finder(homeColumn, OF_HOMES);
  const ofChild = await finder(isHome ? undefined : ownerColumn, OF_CHILDREN);
  const stated = reader(columns.find(({ property }) => property === 'timeZone'));

  return (cells: string[]): readonly string[] => {
    const zone = stated(cells) ?? ofHome(cells) ?? ofChild(cells);
    if (zone) return [zone];
    return isHome ? timeZones : [timeZones[0]];
  };
}
