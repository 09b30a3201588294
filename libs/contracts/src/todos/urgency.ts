export function mostUrgentFirst<Item extends { at: string; passive?: boolean }>(
  items: Item[],
): Item[] {
  return items.toSorted(
    (a, b) => Number(a.passive ?? false) - Number(b.passive ?? false) || a.at.localeCompare(b.at),
  );
}
