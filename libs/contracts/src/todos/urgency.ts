export function mostUrgentFirst<Item extends { at: string }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.at.localeCompare(b.at));
}
