import { isDeepStrictEqual } from 'node:util';
import type { PlacementEnd } from '@hearth/children-contract';
import { phrased, type RowChange } from '@hearth/contracts';
import type { ChildVisit } from '@hearth/server/access';
import { lockFor, type Db } from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { warningsFor } from '../matching/matches';
import { RespiteChild } from '../respite/respite.entities';
import { closeStay, leaveHome } from './ending';
import { movedFrom, type History, type StoredStay } from './history';
import {
  HOME_CLOSED,
  LEFT_CARE,
  LIVES_THERE,
  livesIn,
  outlastsHome,
  requireSoundDates,
} from './rules';
import { keepWarnings, saveStay, takeStay } from './save-stay';
import { tellOfRespite } from './tell-family';
import { undoStay } from './undoing';

/** Ends a stay, corrects the end of one that has ended, or undoes one that was a mistake. */
export async function endStay(tx: Db, visit: ChildVisit, id: string, asked: PlacementEnd) {
  const { version, cancelRespites, endDate, reasonForMove, reasonShared, behaviors, mistaken } =
    asked;
  const ending = { endDate, reasonForMove, reasonShared, behaviors, mistaken };
  const { stay, history } = await takeStay(tx, visit, id, version);
  if (ending.mistaken) return undoStay(tx, visit, { stay, history }, asked);
  if (stay.kind === 'Primary' && !stay.ended)
    return leaveHome(tx, visit, stay, { ...ending, cancelRespites });
  if (stay.endDate && ending.endDate > stay.endDate)
    requireSoundDates({ ...stay, endDate: ending.endDate, closed: true }, history, stay);
  return closeStay(tx, visit, stay, ending);
}

/** New dates for a respite that is still to come are weighed like a booking. */
async function rebook(
  tx: Db,
  visit: ChildVisit,
  history: History,
  before: StoredStay,
  after: StoredStay,
) {
  const { providerId, overrideReason } = before;
  if (history.leftCare) throw new Problem(409, LEFT_CARE);
  if (before.ended && livesIn(history, before)) throw new Problem(409, LIVES_THERE);
  if (outlastsHome(after) && String(after.endDate) > String(before.endDate))
    throw refuse('endDate', HOME_CLOSED);
  await tellOfRespite(tx, after, 'moved');
  if (!providerId) return;
  await lockFor(tx, providerId);
  const known = await warningsFor(tx, visit, providerId, before);
  const warnings = await warningsFor(tx, visit, providerId, after);
  const isNew = (warning: object) => !known.some((one) => isDeepStrictEqual(one, warning));
  if (warnings.some(isNew) && (!after.overrideReason || after.overrideReason === overrideReason))
    throw refuse('overrideReason', 'The home is full on these dates. Give a reason to go on');
  if (after.overrideReason !== overrideReason) await keepWarnings(tx, before.id, warnings);
}

/** The day of a move is also the last day of the placement before it. */
async function redateMove(tx: Db, visit: ChildVisit, earlier: StoredStay, day: string) {
  if (day < earlier.beginDate) {
    throw refuse(
      'beginDate',
      phrased('This cannot be before {{date, day}}, when the earlier placement began', {
        date: earlier.beginDate,
      }),
    );
  }
  await tx.query('SET CONSTRAINTS children.placements_one_home_excl DEFERRED');
  await saveStay(tx, visit, earlier, { endDate: day });
}

export async function correctStay(
  tx: Db,
  visit: ChildVisit,
  id: string,
  { version, ...correction }: RowChange,
): Promise<void> {
  const { stay, history } = await takeStay(tx, visit, id, version);
  if (correction['endDate'] && (stay.kind !== 'Respite' || stay.closed))
    throw refuse('endDate', 'Only a respite that has not been ended has a last day to correct');
  const after: StoredStay = { ...stay, ...correction };
  if (!correction['endDate'] && stay.endDate && after.beginDate > stay.endDate)
    throw refuse(
      'beginDate',
      phrased('This cannot be after {{date, day}}, when the stay ended', { date: stay.endDate }),
    );
  if (after.beginDate !== stay.beginDate || after.endDate !== stay.endDate) {
    const from = movedFrom(history, stay);
    const earlier =
      from?.endDate === stay.beginDate && !from.canceled && !stay.mistaken ? from : undefined;
    const stays = history.stays.filter((one) => one !== earlier);
    requireSoundDates(after, { ...history, stays }, stay);
    if (earlier) await redateMove(tx, visit, earlier, after.beginDate);
    if (stay.kind === 'Respite' && !stay.closed && String(after.endDate) >= stay.today)
      await rebook(tx, visit, history, stay, after);
    if (after.beginDate !== stay.beginDate && after.endDate !== stay.endDate)
      await tx.update(RespiteChild, { stayId: stay.id }, { moved: true });
  }
  await saveStay(tx, visit, stay, correction);
}
