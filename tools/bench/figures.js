import { extent, median, quantile } from 'd3-array';

export const p95 = (times) => quantile(times, 0.95);

const digits = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });

/** A row of the table: the median of the rounds and their range, held to `atMost` or `atLeast`. */
export function figure(what, rounds, unit, { atMost, atLeast } = {}) {
  const middle = median(rounds);
  const target = atMost ?? atLeast;
  const met = atMost === undefined ? middle >= atLeast : middle <= atMost;
  return {
    what,
    median: `${digits.format(middle)} ${unit}`.trim(),
    range: rounds.length > 1 ? extent(rounds).map(digits.format).join(' to ') : '',
    target: target === undefined ? '' : `${atMost === undefined ? '≥' : '≤'} ${target}`,
    met: target === undefined ? '' : met ? 'yes' : 'MISSED',
  };
}

export const ratios = (tops, bottoms) => tops.map((top, round) => top / bottoms[round]);

/** Takes each measurement in turn, round after round, so that a slow spell of the machine hits all alike. */
export async function interleave(rounds, measurements) {
  const results = Object.fromEntries(Object.keys(measurements).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(measurements))
      results[name].push(await measure(round));
  }
  return results;
}

export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const widths = columns.map((name) =>
    Math.max(name.length, ...rows.map((row) => row[name].length)),
  );
  const line = (cells, fill) =>
    `| ${cells.map((cell, index) => cell.padEnd(widths[index], fill)).join(' | ')} |`;
  const rule = columns.map(() => '');
  const lines = rows.map((row) => line(Object.values(row)));
  console.log([`\n## ${title}\n`, line(columns), line(rule, '-'), ...lines].join('\n'));
}
