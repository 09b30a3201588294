import { readAll } from '../database/read';
import { joinedOn, select, type RowFrom } from '../database/select';
import { and, is, isAnyOf, isNull, onlyIf, or } from '../database/sql';
import { perhaps, pick, rowsOf } from '../database/tables';
import type { StoredRow } from '../sections/stored-row';
import { batchesOf, wholeGroups } from './batches';
import type { ImportJob } from './import-job';
import { matchLedgerRows } from './ledger';
import { groupBy, matchRows, type Match } from './match-rows';
import type { ResolvedRecord } from './resolve-links';
import { fileLines, namedRows, storedRows } from './staged';
import { storedById } from './stored-rows';

export interface MatchedLine extends ResolvedRecord {
  match?: Match;
  /** Its record id decided the match. */
  named: boolean;
  /** The `recordVersion` that its stored row has now. */
  current?: string;
}

function stagedLines() {
  const [given, named] = [rowsOf(fileLines), perhaps(rowsOf(namedRows))];
  return select({
    ...pick(given, 'line', 'record'),
    ...pick(named, 'id', 'several', 'first'),
    // Its key, unless its record id decides.
    together: onlyIf(
      and(isNull(named.id), or(isNull(named.first), is(named.first, given.line))),
      given.key,
    ),
  })
    .from(given)
    .leftJoin(named, joinedOn(is(named.line, given.line)))
    .orderBy('together')
    .orderBy(given.line);
}

type StagedLine = RowFrom<typeof stagedLines>;

function matchById({ line, first, several }: StagedLine, stored?: StoredRow): Match | undefined {
  if (first !== line) {
    return {
      conflict: `This is the same record as line ${first}. To keep both, give each a recordId of its own.`,
    };
  }
  if (several) return { conflict: 'Several homes have a row with this recordId.' };
  return stored && { stored };
}

/** The staged lines in batches, each with the stored row that it stands for: by record id, or else by key. */
export async function* matchLines({ tx, table, present }: ImportJob) {
  const { section, ledger } = table;
  const given = present.filter((name) => name in section.fields);
  const matching = { section, present, isRoot: table.ownerKey === 'id' };

  for await (const lines of wholeGroups(batchesOf(tx, stagedLines()))) {
    const keyed = groupBy(
      lines.filter(({ together }) => together),
      ({ together }) => String(together),
    );
    const candidate = rowsOf(storedRows);
    const free = await readAll(
      tx,
      select(pick(candidate, 'id', 'key'))
        .from(candidate)
        .where(isAnyOf(candidate.key, [...keyed.keys()]))
        .orderBy(candidate.id),
    );
    const stored = await storedById(
      tx,
      table,
      [...lines, ...free].flatMap(({ id }) => id ?? []),
    );
    const freeByKey = groupBy(free, ({ key }) => key);
    const matches = new Map<number, Match>();
    for (const [key, group] of keyed) {
      const records = group.map(({ record }) => record);
      const rows = (freeByKey.get(key) ?? []).flatMap(({ id }) => stored.get(id)?.row ?? []);
      const paired = ledger
        ? matchLedgerRows(ledger, given, records, rows)
        : matchRows(matching, records, rows);
      for (const [line, match] of paired) matches.set(line, match);
    }

    yield lines.map((one): MatchedLine => {
      const named = !one.together;
      const match = named ? matchById(one, stored.get(one.id ?? '')?.row) : matches.get(one.line);
      const current = match && 'stored' in match ? stored.get(match.stored.id)?.stamp : undefined;
      return { ...one.record, match, named, current };
    });
  }
}
