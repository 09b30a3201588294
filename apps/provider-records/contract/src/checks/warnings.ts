import type { Phrase } from '@hearth/contracts';

/** How many items a home's checklist has, and how many of them are not in order. */
export type CheckCounts = Record<'items' | 'missing' | 'lapsed' | 'failed', number>;

/** For staff. They say how many, and never which check or whose. */
export function checkWarnings(
  { items, missing, lapsed, failed }: CheckCounts,
  licensed: boolean,
): Phrase[] {
  if (items === 0) return licensed ? [{ text: 'Checks not on record' }] : [];
  return [
    { text: 'Checks not passed: {{total}}', values: { total: failed } },
    { text: 'Checks that have lapsed: {{total}}', values: { total: lapsed } },
    { text: 'Checks not on record: {{total}}', values: { total: missing } },
  ].filter(({ values }) => values.total > 0);
}
