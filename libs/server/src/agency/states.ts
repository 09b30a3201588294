import { states, type State } from '@hearth/contracts';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { pick, rowsOf } from '../database/tables';
import { StateRule } from './agency.entities';

/** In the order of their names. */
export async function servedStates(db: Db): Promise<State[]> {
  const rules = await db.find(StateRule, { select: { state: true }, where: { served: true } });
  return states.filter((state) => rules.some((rule) => rule.state === state));
}

/** For a write: until it commits, nobody can stop serving a state. `known` has the former ones too. */
export async function holdStates(tx: Db) {
  const rule = rowsOf(StateRule);
  const rules = await readAll(
    tx,
    select(pick(rule, 'state', 'served'))
      .from(rule)
      .orderBy(rule.state)
      .forKeyShare(),
  );
  return {
    served: rules.filter(({ served }) => served).map(({ state }) => state),
    known: rules.map(({ state }) => state),
  };
}
