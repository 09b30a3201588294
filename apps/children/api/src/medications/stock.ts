import { isSameStock, type Count, type Dose, type Order } from '@hearth/children-contract';

type Entry = Pick<Count, 'orderId' | 'medication' | 'strength' | 'at' | 'voidReason'>;
type Spent = Entry & Pick<Dose, 'outcome'> & { quantity: number | null };

const isOf = (one: Pick<Entry, 'orderId' | 'medication' | 'strength'>) => (other: Entry) =>
  !other.voidReason &&
  ((one.orderId !== null && one.orderId === other.orderId) || isSameStock(one, other));

/**
 * Follows one bottle: a count says what is there, and what comes, goes and is given here moves that. It is worked out
 * at each reading, so a dose that arrives late, or is corrected, mends the counts after it.
 */
export function followStock(
  { id, medication, strength }: Pick<Order, 'id' | 'medication' | 'strength'>,
  counts: (Entry & Pick<Count, 'id' | 'kind' | 'quantity'>)[],
  doses: Spent[],
) {
  const ofStock = isOf({ orderId: id, medication, strength });
  const given = doses
    .filter((dose) => ofStock(dose) && dose.outcome === 'Given')
    .map(({ at, quantity }) => ({ id: '', at, kind: 'Taken out', quantity: quantity ?? 0 }));
  const expected = new Map<string, number>();
  let left: number | undefined;
  for (const step of [...given, ...counts.filter(ofStock)].toSorted((a, b) =>
    a.at.localeCompare(b.at),
  )) {
    const { kind, quantity } = step;
    if (kind === 'Counted' && left !== undefined) expected.set(step.id, left);
    if (kind === 'Counted') left = quantity;
    else if (kind === 'Received') left = (left ?? 0) + quantity;
    else if (left !== undefined) left -= quantity;
    if (left !== undefined) left = Math.round(left * 100) / 100;
  }
  return { left, expected };
}
