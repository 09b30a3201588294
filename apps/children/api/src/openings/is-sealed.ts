import { publishedStays } from '@hearth/children-contract';
import { publishedSeals } from '@hearth/gateway-contract';
import {
  arrayOf,
  coalesce,
  is,
  isAnyOf,
  joinedOn,
  perhaps,
  rowsOf,
  select,
} from '@hearth/server/database';
import type { Expression } from 'kysely';

/** From anyone at all: by the child's own seal, or by that of the home where they live. */
export function isSealed(childId: Expression<string>) {
  const [seal, stay] = [rowsOf(publishedSeals), rowsOf(publishedStays)];
  const living = joinedOn(
    is(stay.providerId, seal.providerId),
    is(stay.kind, 'Primary'),
    stay.current,
  );
  const sealed = select({ id: coalesce(seal.childId, perhaps(stay).childId) })
    .from(seal)
    .leftJoin(stay, living);
  return coalesce(isAnyOf(childId, arrayOf(sealed).$castTo<string[]>()), false);
}
