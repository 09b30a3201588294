import { known } from '../access/known';
import { isLivingThere } from '../access/stays';
import { agencyZone, loadLookups } from '../agency/agency';
import { StateRule } from '../agency/agency.entities';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { joinedOn, select } from '../database/select';
import { is } from '../database/sql';
import { rowsOf } from '../database/tables';
import type { SectionTable } from '../sections/section-table';
import type { FileColumn } from './file-table';
import { keyText } from './match-rows';
import { cellReader } from './read-cell';

function zonesOfHomes() {
  const home = rowsOf(known.homes.answer);
  return select({ number: home.number, zone: home.timeZone }).from(home);
}
function zonesOfChildren() {
  const [stay, child, home] = [
    rowsOf(known.stays.answer),
    rowsOf(known.children.answer),
    rowsOf(known.homes.answer),
  ];
  return select({ number: child.number, zone: home.timeZone })
    .from(stay)
    .innerJoin(child, joinedOn(is(child.id, stay.childId)))
    .innerJoin(home, joinedOn(is(home.id, stay.providerId)))
    .where(isLivingThere(stay));
}

/** Gives the time zones that a row's home may be in: one, or all of the served states' for a home that is not saved yet. */
export async function zoneFinder(db: Db, table: SectionTable, columns: FileColumn[]) {
  const lookups = await loadLookups(db);
  function reader(column: FileColumn | undefined) {
    const read = column && cellReader(column.field, lookups);
    return (cells: string[]) => {
      const reading = read?.(cells[column?.index ?? -1] ?? '');
      return reading && 'value' in reading && reading.value ? String(reading.value) : undefined;
    };
  }
  async function finder(column: FileColumn | undefined, zonesOf: typeof zonesOfHomes) {
    const rows = column ? await readAll(db, zonesOf()) : [];
    const zones = new Map(rows.map(({ number, zone }) => [keyText(number), zone]));
    const numberIn = reader(column);
    return (cells: string[]) => zones.get(keyText(numberIn(cells)));
  }
  const { owner } = table;
  const ownerColumn = columns.find(({ field }) => field === owner.number);
  const isHome = owner.noun === 'home';
  const homeColumn = isHome ? ownerColumn : columns.find(({ field }) => field.kind === 'home');
  const ofHome = await finder(homeColumn, zonesOfHomes);
  const ofChild = await finder(isHome ? undefined : ownerColumn, zonesOfChildren);
  const stated = reader(columns.find(({ property }) => property === 'timeZone'));

  const ownZone = await agencyZone(db);
  const rules = await db.findBy(StateRule, { served: true });
  const servedZones = [...new Set([ownZone, ...rules.flatMap(({ timeZones }) => timeZones)])];

  return (cells: string[]): readonly string[] => {
    const zone = stated(cells) ?? ofHome(cells) ?? ofChild(cells);
    if (zone) return [zone];
    return isHome ? servedZones : [ownZone];
  };
}
