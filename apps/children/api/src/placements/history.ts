import { publishedPlacements, type StayKind } from '@hearth/children-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import type { ChildVisit, Reach } from '@hearth/server/access';
import {
  is,
  isAnyOf,
  joinedOn,
  jsonListOf,
  lookUp,
  onlyIf,
  pick,
  readAll,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql } from 'kysely';
import { childRows, hasLeftCare, placeInReach, placementRows, todayIn } from '../own-rows';

/** A placement or a respite, with all that the rules need to know of it. */
export interface StoredStay {
  id: string;
  version: number;
  childId: string;
  providerId: string | null;
  place: string;
  kind: StayKind;
  beginDate: string;
  endDate: string | null;
  overrideReason: string | null;
  mistaken: boolean;
  canceled: boolean;
  /** Staff have ended it. */
  closed: boolean;
  ended: boolean;
  endedBy: string | null;
  plannedEnd: string | null;
  /** Of a respite: the day from which its home is closed. */
  homeCloses: string | null;
  /** The date in its home. */
  today: string;
}

export interface History {
  id: string;
  birthDate: string;
  leftCare: boolean;
  /** The latest first. */
  stays: StoredStay[];
}

export function historiesOf(db: Db, reach: Reach, childIds: string[]): Promise<History[]> {
  const [child, stay, published] = [childRows(), placementRows(), rowsOf(publishedPlacements)];
  const stays = select({
    list: jsonListOf(
      {
        ...pick(
          stay,
          'id',
          'version',
          'childId',
          'providerId',
          'kind',
          'beginDate',
          'endDate',
          'overrideReason',
          'mistaken',
          'canceled',
          'closed',
          'endedBy',
          'plannedEnd',
        ),
        ended: published.ended,
        place: placeInReach(reach, published),
        homeCloses: onlyIf(
          is(stay.kind, 'Respite'),
          lookUp(publishedHomes, 'endDate', stay.providerId),
        ),
        today: todayIn(stay.providerId),
      },
      sql`${stay.beginDate} DESC`,
      sql`${stay.endDate} DESC`,
    ),
  })
    .from(stay)
    .innerJoin(published, joinedOn(is(published.id, stay.id)))
    .where(is(stay.childId, child.id));
  return readAll(
    db,
    select({
      ...pick(child, 'id', 'birthDate'),
      leftCare: hasLeftCare(child),
      stays: scalar(stays).$notNull(),
    })
      .from(child)
      .where(isAnyOf(child.id, childIds)),
  );
}

export const historyOf = async (db: Db, { reach, child }: ChildVisit) =>
  found((await historiesOf(db, reach, [child.id]))[0]);

export const presentPlacement = ({ stays }: History) =>
  stays.find(({ kind, ended }) => kind === 'Primary' && !ended);

/** Those that are booked or under way. */
export const openRespites = ({ stays }: History) =>
  stays.filter(({ kind, ended }) => kind === 'Respite' && !ended);

/** The placement that this one ended, if it was a move. */
export const movedFrom = ({ stays }: History, { id }: StoredStay) =>
  stays.find(({ kind, endedBy, mistaken }) => kind === 'Primary' && endedBy === id && !mistaken);
