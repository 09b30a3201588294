// What must hold whenever an offer goes out: at first, to more homes, or again.
import { MOST_HOMES } from '@hearth/children-contract';
import { phrased } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { homeInReach, type ChildVisit, type Visit } from '@hearth/server/access';
import {
  and,
  hasRows,
  is,
  isAnyOf,
  joinedOn,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { addDays } from 'date-fns/addDays';
import { asColumns, shareRespiteDays } from '../own-rows';
import { historiesOf, historyOf, openRespites, presentPlacement } from '../placements/history';
import { LEFT_CARE, respitesOverlap } from '../placements/rules';
import { isUndecided } from './offer-state';
import { OfferedChild, StoredOffer } from './offer.entities';

const LONGEST_DAYS = 90;

export function readDeadline(typed: string): Date {
  const deadline = new Date(typed);
  if (deadline <= new Date()) throw refuse('deadline', 'Choose a time that has not passed');
  if (deadline > addDays(new Date(), LONGEST_DAYS)) {
    throw refuse(
      'deadline',
      phrased('This is more than {{days}} days from now. Check the year', { days: LONGEST_DAYS }),
    );
  }
  return deadline;
}

type Sought = Pick<StoredOffer, 'kind' | 'beginDate' | 'endDate'>;

/** Refuses a child who needs no such stay. Returns their present placement's id. */
export async function requireInNeed(tx: Db, visit: ChildVisit, sought: Sought) {
  const { id, name } = visit.child;
  const history = await historyOf(tx, visit);
  if (history.leftCare) throw new Problem(409, LEFT_CARE);
  if (
    sought.kind === 'Respite' &&
    openRespites(history).some((one) => respitesOverlap(one, sought))
  )
    throw new Problem(409, phrased('{{name}} already has a respite on these days.', { name }));

  const [offer, offered] = [rowsOf(StoredOffer), rowsOf(OfferedChild)];
  const others = select()
    .from(offered)
    .innerJoin(offer, joinedOn(is(offer.id, offered.offerId), is(offer.kind, sought.kind)))
    .where(
      and(
        is(offered.childId, id),
        isUndecided(offer),
        or(is(offer.kind, 'Primary'), shareRespiteDays(offer, asColumns(sought))),
      ),
    );
  if (await hasRows(tx, others)) {
    throw new Problem(
      409,
      phrased('An offer for {{name}} is already open. Add homes to it, or withdraw it first.', {
        name,
      }),
    );
  }
  return presentPlacement(history)?.id ?? null;
}

/** Those of the homes that are in reach, each with whether one of the children lives there. */
async function homesFor(tx: Db, { reach }: Visit, childIds: string[], homeIds: string[]) {
  const home = rowsOf(publishedHomes);
  const homes = await readAll(
    tx,
    select(pick(home, 'id', 'name', 'active'))
      .from(home)
      .where(and(isAnyOf(home.id, homeIds), homeInReach(reach, home.id))),
  );
  const living = (await historiesOf(tx, reach, childIds)).map(
    (history) => presentPlacement(history)?.providerId,
  );
  return homes.map((one) => ({ ...one, isTheirs: living.includes(one.id) }));
}

/** `already` is how many homes the offer has. */
export async function requireAskable(
  tx: Db,
  visit: Visit,
  childIds: string[],
  homeIds: string[],
  already = 0,
): Promise<void> {
  if (already + homeIds.length > MOST_HOMES)
    throw refuse('homeIds', phrased('There is room for at most {{max}}', { max: MOST_HOMES }));
  const homes = await homesFor(tx, visit, childIds, homeIds);
  if (homes.length < homeIds.length) throw refuse('homeIds', 'Choose one of our homes');
  for (const { name, active, isTheirs } of homes) {
    if (!active) throw refuse('homeIds', phrased('{{name}} is closed', { name }));
    if (isTheirs)
      throw refuse('homeIds', phrased('The child already lives with {{name}}', { name }));
  }
}

/** The same for reopening, where the homes cannot be chosen. */
export async function requireStillAskable(
  tx: Db,
  visit: Visit,
  childIds: string[],
  homeIds: string[],
) {
  for (const { name, active, isTheirs } of await homesFor(tx, visit, childIds, homeIds)) {
    if (!active)
      throw new Problem(
        409,
        phrased('{{name}} was asked, and is now closed. Send a new offer instead.', { name }),
      );
    if (isTheirs)
      throw new Problem(
        409,
        phrased('A child of this offer now lives with {{name}}. Send a new offer instead.', {
          name,
        }),
      );
  }
}
