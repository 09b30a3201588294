import { createHmac } from 'node:crypto';
import { publishedStays } from '@hearth/children-contract';
import type { ReachQuery } from '@hearth/gateway-contract';
import { notSealed, reachesChild, reachesHome, type Visit } from '@hearth/server/access';
import {
  and,
  arrayOf,
  isAnyOf,
  pick,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';

/** Changes whenever what a screen about this home and this child may show to the caller does. It tells nothing else. */
export async function reachStamp(
  db: Db,
  secretKey: string,
  { caller, reach }: Visit,
  { provider, child }: ReachQuery,
) {
  const stay = rowsOf(publishedStays);
  const homes = [
    ...(reach.cases === 'all' ? [] : reach.cases),
    ...(provider && reachesHome(reach, provider) ? [provider] : []),
  ];
  const staying = select(pick(stay, 'id'))
    .from(stay)
    .where(and(isAnyOf(stay.providerId, homes), stay.current, notSealed(reach, stay.childId)));
  const facts = [
    caller.id,
    caller.roles,
    reach,
    await readValue(db, arrayOf(staying)),
    child && (await reachesChild(db, reach, child)),
  ];
  const text = JSON.stringify(facts, (_, value: unknown) =>
    Array.isArray(value) && value !== facts ? value.toSorted() : value,
  );
  return createHmac('sha256', secretKey).update(`reach ${text}`).digest('base64url');
}
