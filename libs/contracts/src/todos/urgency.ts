interface Ranked {
  at: string;
  urgent?: boolean;
  pressing?: boolean;
  passive?: boolean;
}

function rank({ urgent, pressing, passive }: Ranked) {
  if (urgent) return 0;
  if (passive) return 3;
  return pressing ? 1 : 2;
}

export const mostUrgentFirst = <Item extends Ranked>(items: Item[]): Item[] =>
  items.toSorted((a, b) => rank(a) - rank(b) || a.at.localeCompare(b.at));

export function sumCounts(counts: Partial<Record<string, number>>[]): Record<string, number> {
  const sums: Record<string, number> = {};
  for (const [kind, count = 0] of counts.flatMap((one) => Object.entries(one)))
    sums[kind] = (sums[kind] ?? 0) + count;
  return sums;
}
