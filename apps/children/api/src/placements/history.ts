import type { StayKind } from '@hearth/children-contract';
import type { Db } from '@hearth/server/database';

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

const HISTORIES = `
  SELECT id, birth_date AS "birthDate", coalesce(end_date <= children.today_in(NULL), false) AS "leftCare",
    (SELECT coalesce(json_agg(stay ORDER BY "beginDate" DESC, "endDate" DESC), '[]') FROM (
      SELECT id, p.version, p.child_id AS "childId", p.provider_id AS "providerId", place, p.kind,
        p.begin_date AS "beginDate", p.end_date AS "endDate", override_reason AS "overrideReason",
        p.mistaken, p.canceled, closed, ended, ended_by AS "endedBy", planned_end AS "plannedEnd",
        children.today_in(p.provider_id) AS today
      FROM children.placements p JOIN children.published_placements USING (id) WHERE p.child_id = c.id
    ) stay) AS stays
  FROM children.children c WHERE id = ANY($1)`;

export const historiesOf = (db: Db, childIds: string[]) =>
  db.query<History[]>(HISTORIES, [childIds]);

export const historyOf = async (db: Db, childId: string) =>
  (await db.query<[History]>(HISTORIES, [[childId]]))[0];

export const presentPlacement = ({ stays }: History) =>
  stays.find(({ kind, ended }) => kind === 'Primary' && !ended);

/** Those that are booked or under way. */
export const openRespites = ({ stays }: History) =>
  stays.filter(({ kind, ended }) => kind === 'Respite' && !ended);

/** The placement that this one ended, if it was a move. */
export const movedFrom = ({ stays }: History, { id }: StoredStay) =>
  stays.find(({ kind, endedBy, mistaken }) => kind === 'Primary' && endedBy === id && !mistaken);
