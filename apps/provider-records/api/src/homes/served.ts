import { type Values } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { todayOf } from '@hearth/server/access';
import { agencyDate, holdStates } from '@hearth/server/agency';
import { isAnyOf, not, pick, readAll, rowsOf, select } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import type { SectionTable } from '@hearth/server/sections';

const NOT_SERVED = "The agency no longer serves this home's state, so it cannot be open";

const isOpen = ({ endDate }: Values, today: string) => !endDate || endDate > today;

/** A home that was closed when the agency left its state may be corrected, but not opened again. */
export const servedWhileOpen: Pick<SectionTable, 'afterWrite' | 'checkImport'> = {
  async afterWrite(tx, visit, row, was) {
    const today = todayOf(visit);
    if (!was || isOpen(was, today) || !isOpen(row, today)) return;
    if (!(await holdStates(tx)).served.includes(String(row['state'])))
      throw refuse('endDate', NOT_SERVED);
  },
  async checkImport(db, rows) {
    const [{ served }, today] = [await holdStates(db), await agencyDate(db)];
    const home = rowsOf(publishedHomes);
    const left = await readAll(
      db,
      select(pick(home, 'id', 'state'))
        .from(home)
        .where(not(isAnyOf(home.state, served))),
    );
    const stateOf = new Map(left.map(({ id, state }) => [id, state]));
    return rows
      .filter(({ row }) => isOpen(row, today) && stateOf.get(row.id) === row['state'])
      .map(({ line }) => ({ line, field: 'endDate', message: NOT_SERVED }));
  },
};
