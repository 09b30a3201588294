import { placementStarted, type NewPlacement } from '@hearth/children-contract';
import { phrased } from '@hearth/contracts';
import { reachesHome, todayOf, type ChildVisit } from '@hearth/server/access';
import { lockFor, type Db } from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { raise } from '@hearth/server/outbox';
import { createRow } from '@hearth/server/sections';
import { warningsFor } from '../matching/matches';
import { placementTable } from '../tables';
import { closeRespites, leaveHome, supersededBy } from './ending';
import { historyOf, presentPlacement, type History } from './history';
import { LEFT_CARE, LIVES_THERE, livesIn, requireSoundDates } from './rules';
import { atHome, keepWarnings } from './save-stay';
import { tellOfRespite } from './tell-family';

function requireComplete(visit: ChildVisit, placing: NewPlacement) {
  const { kind, providerId, placeName, endDate, replaces } = placing;
  if (providerId && !(visit.home && reachesHome(visit.reach, visit.home.id)))
    throw refuse('providerId', 'Choose one of our homes');
  if (!providerId && !placeName) throw refuse('placeName', 'Name the place');
  if (kind === 'Primary' && endDate && (replaces || endDate > todayOf(visit)))
    throw refuse('endDate', 'Leave this empty until the child leaves');
}

/** For a move, ends the placement that the worker saw. If that is no longer the child's, someone else was first. */
async function makeRoom(tx: Db, visit: ChildVisit, history: History, placing: NewPlacement) {
  const { id, replaces, beginDate, reasonForMove, cancelRespites } = placing;
  const current = presentPlacement(history);
  if ((current?.id ?? null) !== replaces) {
    throw new Problem(
      409,
      current
        ? phrased('Someone has just placed this child with {{place}}.', { place: current.place })
        : "Someone has just ended this child's placement.",
    );
  }
  if (current) {
    if (beginDate > todayOf(visit))
      throw refuse('beginDate', 'Enter a move on the day that it happens, not before');
    if (beginDate < current.beginDate && current.beginDate <= todayOf(visit)) {
      throw refuse(
        'beginDate',
        phrased('This cannot be before {{date, day}}, when the present placement began', {
          date: current.beginDate,
        }),
      );
    }
    await leaveHome(
      tx,
      visit,
      current,
      { endDate: beginDate, reasonForMove, reasonShared: false, cancelRespites },
      id,
    );
  }
  await closeRespites(
    tx,
    visit,
    { day: beginDate, placementId: current?.id ?? id },
    supersededBy(placing),
  );
}

/** Returns the warnings that the caller goes on despite. */
async function weighHome(tx: Db, visit: ChildVisit, providerId: string, placing: NewPlacement) {
  // So that two children placed in one home at once are counted together.
  await lockFor(tx, providerId);
  const warnings = await warningsFor(tx, visit, providerId, placing);
  if (warnings.length > 0 && !placing.overrideReason)
    throw refuse('overrideReason', 'There are warnings about this home. Give a reason to go on');
  return warnings;
}

/** Starts a placement or a respite, moves a child, or adds a past stay. Sent twice, it does so once. */
export async function placeChild(tx: Db, caller: ChildVisit, placing: NewPlacement): Promise<void> {
  const { id, kind, providerId, beginDate, endDate, replaces } = placing;
  const childId = caller.child.id;
  await lockFor(tx, childId);
  const history = await historyOf(tx, caller);
  const earlier = history.stays.find((stay) => stay.id === id.toLowerCase());
  if (earlier?.providerId === providerId && earlier.beginDate === beginDate) return;
  if (earlier) {
    throw new Problem(
      409,
      'This placement was already saved, without your latest changes. Edit it in the history.',
    );
  }

  const visit = await atHome(tx, caller, providerId);
  if (history.leftCare) throw new Problem(409, LEFT_CARE);
  requireComplete(visit, placing);
  const isPast = endDate !== null && (kind === 'Primary' || endDate < todayOf(visit));
  if (!isPast && kind === 'Primary') await makeRoom(tx, visit, history, placing);
  if (!isPast && livesIn(history, placing)) throw new Problem(409, LIVES_THERE);
  requireSoundDates(placing, await historyOf(tx, caller));
  const warnings = !isPast && providerId ? await weighHome(tx, visit, providerId, placing) : [];

  const { placeName, placeType, levelOfCare, rate, overrideReason } = placing;
  await createRow(tx, placementTable, visit, {
    ...{ id, kind, providerId, placeName, placeType, beginDate, endDate },
    ...{ levelOfCare, rate, overrideReason },
    reasonForMove: replaces ? null : placing.reasonForMove,
  });
  if (isPast) return;
  await keepWarnings(tx, id, warnings);
  const by = { id: visit.caller.id, name: visit.caller.name, ip: visit.ip };
  if (kind === 'Primary') await raise(tx, placementStarted, { placementId: id, by });
  else await tellOfRespite(tx, { ...placing, childId }, 'booked');
}
