import { states, type State } from '@hearth/contracts';
import type { Db } from '../database/database';
import { StateRule } from './agency.entities';

/** In the order of their names. */
export async function servedStates(db: Db): Promise<State[]> {
  const rules = await db.find(StateRule, { select: { state: true }, where: { served: true } });
  return states.filter((state) => rules.some((rule) => rule.state === state));
}
