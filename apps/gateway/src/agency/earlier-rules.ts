import { datedRules } from '@hearth/contracts';
import type { EarlierRuleKey, NewState } from '@hearth/gateway-contract';
import type { Visit } from '@hearth/server/access';
import { EarlierRule, type StateRule } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { MoreThanOrEqual } from 'typeorm';
import { auditSetting } from './edit-agency';

/** Keeps what each changed rule was on the eve of a day. Whatever it has been since then gives way. */
export async function keepEarlierRules(
  tx: Db,
  stored: StateRule,
  entered: NewState,
  changedOn: string,
) {
  const { state } = stored;
  const changed = datedRules.filter((rule) => stored[rule] !== entered[rule]);
  for (const rule of changed) {
    const since = { state, rule, changedOn: MoreThanOrEqual(changedOn) };
    const first = await tx.findOne(EarlierRule, { where: since, order: { changedOn: 'ASC' } });
    const value = first ? first.value : stored[rule];
    await tx.delete(EarlierRule, since);
    if (value !== entered[rule]) await tx.insert(EarlierRule, { state, rule, changedOn, value });
  }
  return changed.length > 0;
}

/** The value that followed it then holds for its days too. */
export async function removeEarlierRule(tx: Db, visit: Visit, key: EarlierRuleKey) {
  const { affected } = await tx.delete(EarlierRule, key);
  const { state, rule: removedRule, changedOn } = key;
  if (affected) await auditSetting(tx, visit, `rules of ${state}`, { removedRule, changedOn });
}
