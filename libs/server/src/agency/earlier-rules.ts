import type { DatedRule } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { select } from '../database/select';
import { and, compare, is } from '../database/sql';
import { rowsOf, type Table } from '../database/tables';
import { StateRule } from './agency.entities';

/** What a state's rule was before a day, back to the row before this one or else for all time. */
@Entity({ schema: 'shared', name: 'earlier_rules' })
export class EarlierRule {
  @PrimaryColumn('text') @ForeignKey(() => StateRule) state!: string;
  @PrimaryColumn('text') rule!: DatedRule;
  @PrimaryColumn('date') changedOn!: string;
  @Column('integer', { nullable: true }) value!: number | null;
}

/** One of a state's rules, as it held on a day. */
export function ruleOn<Name extends DatedRule>(
  rules: Table<StateRule>,
  name: Name,
  day: Expression<string>,
) {
  const earlier = rowsOf(EarlierRule);
  // In an array, so that a rule that was left empty is told from no row at all.
  const then = select({ value: sql`ARRAY[${earlier.value}]` })
    .from(earlier)
    .where(
      and(
        is(earlier.state, rules.state),
        is(earlier.rule, sql.lit<DatedRule>(name)),
        compare(earlier.changedOn, '>', day),
      ),
    )
    .orderBy(earlier.changedOn)
    .limit(sql.lit(1));
  return sql<StateRule[Name]>`(coalesce(${then}, ARRAY[${rules[name]}]))[1]`;
}
