import type { Phrase } from '@hearth/contracts';

/** How many items a home's checklist has, and how many of them are not in order. */
export type CheckCounts = Record<'items' | 'missing' | 'lapsed' | 'failed', number> & {
  denied: boolean;
};

/** For staff. They say how many, and never which check or whose. */
export function checkWarnings(
  { items, missing, lapsed, failed, denied }: CheckCounts,
  licensed: boolean,
): Phrase[] {
  const denial = denied ? [{ text: 'Its last application was denied' }] : [];
  if (items === 0) return licensed ? [...denial, { text: 'Checks not on record' }] : denial;
  const counted = [
    { text: 'Checks not passed: {{total}}', values: { total: failed } },
    { text: 'Checks that have lapsed: {{total}}', values: { total: lapsed } },
    { text: 'Checks not on record: {{total}}', values: { total: missing } },
  ].filter(({ values }) => values.total > 0);
  return [...denial, ...counted];
}
