import { guideSteps, states, type State } from '@hearth/contracts';
import type { Db } from '../database/database';
import { readAll } from '../database/read';
import { select } from '../database/select';
import { exists, is } from '../database/sql';
import { pick, rowsOf } from '../database/tables';
import { AgencySettings, StateRule } from './agency.entities';

/** In the order of their names. */
export async function servedStates(db: Db): Promise<State[]> {
  const rules = await db.find(StateRule, { select: { state: true }, where: { served: true } });
  return states.filter((state) => rules.some((rule) => rule.state === state));
}

/**
 * For a write: until it commits, nobody can stop serving a state. `known` has the former ones too.
 * Until someone has begun a new portal's guide, any of those may be entered.
 */
export async function holdStates(tx: Db) {
  const [rule, agency] = [rowsOf(StateRule), rowsOf(AgencySettings)];
  const undecided = exists(select().from(agency).where(is(agency.guideStep, guideSteps[0])));
  const rules = await readAll(
    tx,
    select({ ...pick(rule, 'state', 'served'), undecided })
      .from(rule)
      .orderBy(rule.state)
      .forKeyShare(),
  );
  return {
    served: rules.filter(({ served }) => served).map(({ state }) => state),
    allowed: rules.filter((one) => one.served || one.undecided).map(({ state }) => state),
    known: rules.map(({ state }) => state),
  };
}
