import { type Values } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { todayOf, type Actor } from '@hearth/server/access';
import { agencyDate, holdStates, StateRule } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import {
  and,
  exists,
  is,
  isAnyOf,
  not,
  pick,
  readAll,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import type { SectionTable } from '@hearth/server/sections';

const NOT_SERVED = "The agency no longer serves this home's state, so it cannot be open";

const isOpen = ({ endDate }: Values, today: string) => !endDate || endDate > today;

/** The homes that a new portal gets before its guide is begun bring their states. */
async function serveBrought(tx: Db, actor: Actor) {
  const { served, allowed } = await holdStates(tx);
  for (const state of allowed.filter((one) => !served.includes(one))) {
    const home = rowsOf(publishedHomes);
    const there = select()
      .from(home)
      .where(and(is(home.state, state), home.active));
    if (!(await readValue(tx, exists(there)))) continue;
    await tx.update(StateRule, { state }, { served: true });
    const details = { served: { from: false, to: true } };
    await audit(tx, actor, { action: 'settings.update', section: `rules of ${state}`, details });
  }
}

/** A home that was closed when the agency left its state may be corrected, but not opened again. */
export const servedWhileOpen: Pick<SectionTable, 'afterWrite' | 'checkImport' | 'afterImport'> = {
  afterImport: serveBrought,
  async afterWrite(tx, visit, row, was) {
    await serveBrought(tx, visit);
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
