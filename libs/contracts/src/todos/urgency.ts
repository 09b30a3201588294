interface Ranked {
  at: string;
  urgent?: boolean;
  passive?: boolean;
}

const rank = ({ urgent, passive }: Ranked) => (urgent ? 0 : passive ? 2 : 1);

export const mostUrgentFirst = <Item extends Ranked>(items: Item[]): Item[] =>
  items.toSorted((a, b) => rank(a) - rank(b) || a.at.localeCompare(b.at));

export function sumCounts(counts: Partial<Record<string, number>>[]): Record<string, number> {
  const sums: Record<string, number> = {};
  for (const [kind, count = 0] of counts.flatMap((one) => Object.entries(one)))
    sums[kind] = (sums[kind] ?? 0) + count;
  return sums;
}
