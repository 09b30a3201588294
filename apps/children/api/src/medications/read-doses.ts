import { MISTAKE, UNDO_MS, withWarnings, type Dose } from '@hearth/children-contract';
import { addDays, instantOf, isAgency } from '@hearth/contracts';
import { reachesCase, reachesHome, type Visit } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  is,
  isAnyOf,
  iso,
  listWhere,
  not,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { doseRows, StoredAddendum } from './medication.tables';
import { readOrders } from './read-orders';

/** No limit of an as-needed order looks further back. */
const LOOKS_BACK_DAYS = 2;

export interface Span {
  from: string;
  to: string;
  timeZone: string;
}

/** Whose entry it is, which no answer holds. */
interface Origin {
  childId: string;
  providerId: string | null;
  userId: string | null;
}

export type StoredDose = Dose & Origin & { version: number; quantity: number | null };

/** An imported entry has only a date and a time. */
export const instantFor = (
  { at, date, time }: { at: string | null; date: string; time: string },
  timeZone: string,
) => at ?? instantOf(date, time, timeZone).toISOString();

export async function readDoses(db: Db, childIds: string[], { from, to, timeZone }: Span) {
  const [dose, addendum] = [doseRows(), rowsOf(StoredAddendum)];
  const rows = await readAll(
    db,
    select({
      ...pick(dose, 'id', 'version', 'childId', 'providerId', 'userId', 'orderId', 'quantity'),
      ...pick(dose, 'medication', 'strength', 'dosage', 'date', 'time', 'dueDate', 'dueTime'),
      ...pick(dose, 'outcome', 'reason', 'voidReason', 'recordedAt'),
      at: iso(dose.at),
      by: dose.givenBy,
      orderChanged: coalesce(dose.orderChanged, false),
      addenda: listWhere(
        { ...pick(addendum, 'text', 'was'), by: addendum.authorName, at: iso(addendum.createdAt) },
        addendum,
        is(addendum.doseId, dose.id),
        addendum.createdAt,
      ),
    })
      .from(dose)
      .where(
        and(
          isAnyOf(dose.childId, childIds),
          compare(dose.date, '>=', from),
          compare(dose.date, '<=', to),
          not(coalesce(dose.undone, false)),
        ),
      )
      .orderBy(dose.date)
      .orderBy(dose.time)
      .orderBy(dose.recordedAt)
      .orderBy(dose.id),
  );
  return rows.map(({ recordedAt, ...row }): StoredDose => ({
    ...{ ...row, at: instantFor(row, timeZone), ours: false, double: false, pastLimit: false },
    undoUntil: recordedAt && new Date(recordedAt.getTime() + UNDO_MS).toISOString(),
  }));
}

/** Each child's orders, with the doses of some days and of those around them, whoever recorded them. */
export async function readCharts(db: Db, childIds: string[], span: Span, homeId?: string) {
  const { from, to, timeZone } = span;
  const orders = await readOrders(db, childIds, homeId);
  const around = { from: addDays(from, -LOOKS_BACK_DAYS), to: addDays(to, 1), timeZone };
  const doses = await readDoses(db, childIds, around);
  return (id: string) => {
    const own = <Row extends { childId: string }>(rows: Row[]) =>
      rows.filter(({ childId }) => childId === id);
    const chart = { orders: own(orders), doses: own(doses) };
    return { ...chart, doses: withWarnings(chart, timeZone) as StoredDose[] };
  };
}

export type StoredChart = ReturnType<Awaited<ReturnType<typeof readCharts>>>;

type Viewing = Visit & { home?: { id: string } };

/** A family reads that another home gave a dose, but neither who did nor what they wrote. So do staff, of a home that they do not reach. */
export const knowsAuthor = ({ caller, reach, home }: Viewing, { providerId }: Origin) =>
  isAgency(caller) ? !providerId || reachesHome(reach, providerId) : providerId === home?.id;

export const isOurs = ({ reach, home }: Viewing, { providerId, childId }: Origin) =>
  home !== undefined && providerId === home.id && reachesCase(reach, home.id, childId);

export const asSeenBy =
  (visit: Viewing) =>
  (dose: StoredDose): StoredDose => ({
    ...dose,
    ours: isOurs(visit, dose),
    undoUntil: dose.userId === visit.caller.id ? dose.undoUntil : null,
    ...(!knowsAuthor(visit, dose) && {
      ...{ by: null, reason: null, addenda: [] },
      voidReason: dose.voidReason && MISTAKE,
    }),
  });
