import { phrased, stateNames, type State } from '@hearth/contracts';
import type { NewState, StateRuleChange } from '@hearth/gateway-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { agencyToday, type Visit } from '@hearth/server/access';
import { StateRule } from '@hearth/server/agency';
import {
  and,
  hasRows,
  is,
  readOne,
  rowsOf,
  select,
  updateVersion,
  type Db,
} from '@hearth/server/database';
import { found, Problem, refuse } from '@hearth/server/http';
import { loadZones } from '@hearth/server/places';
import { changesTo } from '@hearth/server/sections';
import { sql } from 'kysely';
import { keepEarlierRules } from './earlier-rules';
import { auditSetting } from './edit-agency';

function checkRules(rules: NewState) {
  for (const name of ['homeVisitMonths', 'childVisitMonths'] as const)
    if (12 % (rules[name] || 1) !== 0) throw refuse(name, 'Enter 0, 1, 2, 3, 4, 6 or 12');
  const { instructorLedHours, trainingHours } = rules;
  if (instructorLedHours > trainingHours)
    throw refuse('instructorLedHours', 'This cannot be more than the hours in all');
}

/** Serves a state, for the first time or again, under the rules that were entered. */
export async function addState(tx: Db, visit: Visit, entered: NewState) {
  checkRules(entered);
  const { state, ...rules } = entered;
  await tx
    .createQueryBuilder()
    .insert()
    .into(StateRule)
    .values({ ...entered, served: false, timeZones: [] })
    .orIgnore()
    .execute();
  const stored = await tx.findOneByOrFail(StateRule, { state });
  const { affected } = await tx.update(
    StateRule,
    { state, served: false },
    { ...rules, served: true, version: () => 'version + 1' },
  );
  if (!affected) throw refuse('state', 'The agency serves this state already');
  // Homes from when it was served before were held to the rules of that time.
  const home = rowsOf(publishedHomes);
  if (await hasRows(tx, select().from(home).where(is(home.state, state))))
    await keepEarlierRules(tx, stored, entered, agencyToday(visit));
  await tx.update(StateRule, { state }, { timeZones: await loadZones(tx, state) });
  await auditSetting(tx, visit, `rules of ${state}`, changesTo({}, { served: true, ...rules }));
}

/** Unless it is called a correction, a changed rule is a new one, and leaves the past as it was. */
export async function editStateRule(
  tx: Db,
  visit: Visit,
  { version, change, changedOn: given, ...entered }: StateRuleChange,
) {
  checkRules(entered);
  const changedOn = given ?? agencyToday(visit);
  if (changedOn > agencyToday(visit))
    throw refuse('changedOn', 'Enter a new rule once it has begun');
  if (given && change === 'correction') throw refuse('changedOn', 'A correction has no first day');
  const { state, ...rules } = entered;
  const stored = found(await tx.findOneBy(StateRule, { state, served: true }));
  await updateVersion(tx, StateRule, { state, version }, rules);
  const isNew = change !== 'correction' && (await keepEarlierRules(tx, stored, entered, changedOn));
  await auditSetting(tx, visit, `rules of ${state}`, {
    ...changesTo(stored, rules),
    ...(isNew && { changedOn }),
  });
}

export async function stopServing(tx: Db, visit: Visit, state: State) {
  // This waits for whoever is saving a home there, so that the count below has it.
  const where = { state, served: true };
  if (!(await tx.findOne(StateRule, { where, lock: { mode: 'pessimistic_write' } }))) return;
  const home = rowsOf(publishedHomes);
  const { total } = await readOne(
    tx,
    select({ total: sql<number>`count(*)::integer` })
      .from(home)
      .where(and(is(home.state, state), home.active)),
  );
  if (total > 0) {
    throw new Problem(
      409,
      phrased('{{state, term}} still has open homes: {{total}}. Close or move them first.', {
        state: stateNames[state],
        total,
      }),
    );
  }
  await tx.update(StateRule, where, { served: false });
  await auditSetting(tx, visit, `rules of ${state}`, { served: { from: true, to: false } });
}
