// SQL conditions on the agreement `a`.
import { isFamily, type Caller } from '@hearth/contracts';
import type { Db } from '@hearth/server/database';

/** A placement entered by mistake never was, so its home learns nothing of the child. */
export const visibleTo = ({ caller }: { caller: Caller }) =>
  isFamily(caller)
    ? 'EXISTS (SELECT FROM children.published_placements WHERE id = a.placement_id AND NOT mistaken)'
    : 'true';

const ofStay = (condition: string) =>
  `EXISTS (SELECT FROM children.published_stays WHERE id = a.placement_id AND ${condition})`;

export const TOOK_PLACE = ofStay('true');
export const RUNNING = ofStay('current');

const LATEST = `NOT EXISTS (SELECT FROM agreements.agreements WHERE placement_id = a.placement_id AND number > a.number)`;

export const REISSUABLE = `a.status IN ('rejected', 'withdrawn') AND ${RUNNING} AND ${LATEST}`;

const CHANGED =
  '(rate IS DISTINCT FROM a.rate OR coalesce(begin_date <> a.placed_on, begin_date > a.start_date))';

/** Its placement has another rate or begin date by now. One that is completed matters only while the child is there. */
export const OUTDATED = `a.status IN ('issued', 'signed', 'completed') AND ${ofStay(`${CHANGED} AND (current OR a.status <> 'completed')`)} AND ${LATEST}`;

/** The child is still there, or it takes the place of one that the family had signed for the stay. */
export const SIGNABLE = `(${RUNNING} OR (${TOOK_PLACE} AND EXISTS (
  SELECT FROM agreements.agreements earlier JOIN agreements.steps ON agreement_id = earlier.id
  WHERE placement_id = a.placement_id AND earlier.status = 'withdrawn' AND kind IN ('sign', 'file-paper')
)))`;

/** No person withdrew it: its placement's end did. */
export const LAPSED = `a.status = 'withdrawn' AND ${LATEST} AND (
  SELECT by_id IS NULL FROM agreements.steps WHERE agreement_id = a.id AND kind = 'withdraw' ORDER BY number DESC LIMIT 1
) IS TRUE`;

export const TAKES_PAPER = `a.status = 'issued' OR (${LAPSED} AND ${TOOK_PLACE})`;

/** The id is the gateway's, and never what a person typed. */
export const filedBy = ({ id }: Caller) =>
  `EXISTS (SELECT FROM agreements.steps WHERE agreement_id = a.id AND kind = 'file-paper' AND by_id = '${id}')`;

export async function holds(db: Db, { id }: { id: string }, condition: string): Promise<boolean> {
  const rows = await db.query<unknown[]>(
    `SELECT FROM agreements.agreements a WHERE id = $1 AND (${condition})`,
    [id],
  );
  return rows.length > 0;
}
