import {
  fill,
  type NewPlacement,
  type PlacementEnd,
  type RowChange,
  type Values,
} from '@hearth/contracts';
import {
  changeRow,
  createRow,
  findHome,
  findRow,
  found,
  getRow,
  lockFor,
  Problem,
  raise,
  refuse,
  todayOf,
  type ChildVisit,
  type Db,
} from '@hearth/server';
import { warningsFor } from '../matching/matches';
import { childTable, placementTable } from '../tables';

interface Current {
  id: string;
  version: number;
  providerId: string | null;
  place: string;
  beginDate: string;
}

async function currentPlacement(db: Db, childId: string): Promise<Current | undefined> {
  const [current] = await db.query<Current[]>(
    `SELECT id, version, provider_id AS "providerId", place, begin_date AS "beginDate"
     FROM children.published_stays WHERE child_id = $1 AND kind = 'Primary' AND current ORDER BY begin_date DESC`,
    [childId],
  );
  return current;
}

/** A placement's dates are its home's, and the audit trail files it under that home too. */
const atHome = async (db: Db, visit: ChildVisit, providerId: unknown): Promise<ChildVisit> => ({
  ...visit,
  home: providerId ? await findHome(db, String(providerId)) : undefined,
});

/** From this moment the home has no way to the child's records. On an ended placement, it corrects the end. */
export async function endPlacement(
  tx: Db,
  caller: ChildVisit,
  id: string,
  ending: Partial<PlacementEnd> & Pick<PlacementEnd, 'version' | 'endDate'>,
) {
  await lockFor(tx, caller.child.id);
  const placement = await getRow(tx, placementTable, caller, id);
  const visit = await atHome(tx, caller, placement['providerId']);
  const wasCurrent = (await currentPlacement(tx, visit.child.id))?.id === id;
  const [today, beginDate] = [todayOf(visit), String(placement['beginDate'])];
  // One that is called off before it begins never was.
  const mistaken = ending.mistaken === true || beginDate > today;
  if (!mistaken && ending.endDate > today)
    throw refuse('endDate', 'End a placement on the day that the child leaves, not before');

  await changeRow(tx, placementTable, visit, id, {
    ...ending,
    mistaken,
    ...(mistaken && { endDate: beginDate }),
  });
  await tx.update(placementTable.entity, { id }, { closed: true });
  if (!wasCurrent) return;
  await raise(tx, 'placement.ended', { placementId: id });
  // They were arranged for the home that the child has now left.
  const booked = await tx.query<{ id: string; version: number }[]>(
    `SELECT id, version FROM children.published_stays WHERE child_id = $1 AND kind = 'Respite' AND current AND begin_date > $2`,
    [visit.child.id, today],
  );
  for (const { id: respiteId, version } of booked)
    await endPlacement(tx, caller, respiteId, { version, endDate: today });
}

async function requireNoOtherRespite(tx: Db, childId: string, { id, beginDate, endDate }: Values) {
  const others = await tx.query<unknown[]>(
    `SELECT FROM children.published_stays WHERE child_id = $1 AND kind = 'Respite' AND id <> $2 AND begin_date < $4 AND end_date > $3`,
    [childId, id, beginDate, endDate],
  );
  if (others.length > 0) throw refuse('beginDate', 'These dates overlap those of another respite');
}

async function requireSound(
  tx: Db,
  visit: ChildVisit,
  { kind, providerId, placeName, beginDate, endDate }: NewPlacement,
) {
  const child = await getRow(tx, childTable, visit, visit.child.id);
  if (child.ended) throw new Problem(409, 'This child has left care. Clear that date first.');
  if (providerId && !visit.home) throw refuse('providerId', 'Choose one of our homes');
  if (!providerId && !placeName) throw refuse('placeName', 'Name the place');
  if (beginDate < String(child['birthDate']))
    throw refuse('beginDate', 'This cannot be before the date of birth');
  if (kind === 'Respite' && !endDate) throw refuse('endDate', 'Enter the last day of the respite');
  if (kind === 'Primary' && endDate && endDate > todayOf(visit))
    throw refuse('endDate', 'Leave this empty until the child leaves');
}

/** For a move, ends the placement that the worker saw. If that is no longer the child's, someone else was first. */
async function makeRoom(
  tx: Db,
  visit: ChildVisit,
  current: Current | undefined,
  { replaces, beginDate, reasonForMove }: NewPlacement,
) {
  if ((current?.id ?? null) !== replaces) {
    throw new Problem(
      409,
      current
        ? fill('Someone has just placed this child with {{place}}.', { place: current.place })
        : "Someone has just ended this child's placement.",
    );
  }
  if (!current) return;
  if (beginDate > todayOf(visit))
    throw refuse('beginDate', 'Enter a move on the day that it happens, not before');
  if (beginDate < current.beginDate && current.beginDate <= todayOf(visit)) {
    throw refuse(
      'beginDate',
      fill('This cannot be before {{date, day}}, when the present placement began', {
        date: current.beginDate,
      }),
    );
  }
  await endPlacement(tx, visit, current.id, {
    version: current.version,
    endDate: beginDate,
    reasonForMove,
  });
}

/** Starts a placement or a respite, moves a child, or adds a past stay. Sent twice, it does so once. */
export async function placeChild(tx: Db, caller: ChildVisit, placing: NewPlacement): Promise<void> {
  const { replaces, ...row } = placing;
  const { id, kind, providerId, endDate } = row;
  await lockFor(tx, caller.child.id);
  const earlier = await findRow(tx, placementTable, caller, id);
  if (earlier && earlier['providerId'] === providerId && earlier['beginDate'] === row.beginDate)
    return;
  if (earlier)
    throw new Problem(
      409,
      'This placement was already saved, without your latest changes. Edit it in the history.',
    );

  const visit = await atHome(tx, caller, providerId);
  await requireSound(tx, visit, placing);
  if (kind === 'Respite') await requireNoOtherRespite(tx, visit.child.id, row);
  const isPast = endDate !== null && (kind === 'Primary' || endDate < todayOf(visit));
  if (!isPast) {
    const current = await currentPlacement(tx, visit.child.id);
    if (kind === 'Primary') await makeRoom(tx, visit, current, placing);
    if (providerId && providerId === current?.providerId)
      throw new Problem(409, 'The child already lives in this home.');
  }
  if (!isPast && providerId) {
    // So that two children placed in one home at once are counted together.
    await lockFor(tx, providerId);
    const warnings = found(await warningsFor(tx, visit.child.id, providerId, kind));
    if (warnings.length > 0 && !row.overrideReason)
      throw refuse('overrideReason', 'There are warnings about this home. Give a reason to go on');
  }
  await createRow(tx, placementTable, visit, {
    ...row,
    reasonForMove: replaces ? null : row.reasonForMove,
  });
  const by = { id: visit.caller.id, name: visit.caller.name, ip: visit.ip };
  if (!isPast && kind === 'Primary') await raise(tx, 'placement.started', { placementId: id, by });
}

export async function correctPlacement(
  tx: Db,
  visit: ChildVisit,
  id: string,
  correction: RowChange,
) {
  const stored = await getRow(tx, placementTable, visit, id);
  const { providerId, kind } = stored;
  const running =
    kind === 'Respite' && (await tx.existsBy(placementTable.entity, { id, closed: false }));
  if (correction['endDate'] && !running)
    throw refuse('endDate', 'Only a respite that has not been ended has a last day to correct');
  if (kind === 'Respite')
    await requireNoOtherRespite(tx, visit.child.id, { ...stored, ...correction });
  await changeRow(tx, placementTable, await atHome(tx, visit, providerId), id, correction);
}
