import {
  childPaths,
  doseName,
  UNDO_MS,
  withWarnings,
  type ChildDoses,
  type Dose,
  type DoseAddendum,
  type NewDose,
  type Order,
  type Slot,
} from '@hearth/children-contract';
import { clockAt } from '@hearth/contracts';
import {
  isBeingChecked,
  queueWrite,
  readQuery,
  t,
  unsentOf,
  useCaller,
  useHomeId,
  useQuery,
  useWaiting,
  withdraw,
  withSearch,
} from '@hearth/web';
import { useEffect, useState } from 'react';
import { v4 as newId } from 'uuid';

/** The other caregiver may be giving a dose in the next room. */
const REREAD_MS = 10_000;

/** An entry as this device knows it. */
export type KnownDose = Dose & { unsent?: 'waiting' | 'refused' };
export type KnownChild = Omit<ChildDoses, 'doses'> & { doses: KnownDose[]; timeZone: string };

/** Draws the screen again as time passes, so that a dose falls due by itself. */
export function useNow() {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = () => setNow(Date.now());
    const timer = setInterval(tick, REREAD_MS);
    // A phone that wakes has not kept time.
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);
  return now;
}

const dosesQuery = (providerId: string) =>
  readQuery('/api/children/providers/{providerId}/doses', { path: { providerId } });

export const useHomeDoses = () =>
  useQuery({ ...dosesQuery(useHomeId()), refetchInterval: REREAD_MS });

/** While the doses on screen are the phone's copy, someone else may have given one that shows as due. */
export const useIsUnchecked = () =>
  isBeingChecked(useQuery({ ...dosesQuery(useHomeId()), enabled: false }));

const clockOf = (at: string, timeZone: string) => ({ at, ...clockAt(timeZone, new Date(at)) });

/** Returns the way to add to a child's entries what this person has done, and the portal does not show yet. */
export function useWithUnsent() {
  const { id: userId, name } = useCaller();
  const recorded = useWaiting(userId, 'dose');
  const undone = useWaiting(userId, 'dose-undo').filter(({ refused }) => !refused);
  const corrected = useWaiting(userId, 'dose-addendum').filter(({ refused }) => !refused);
  const about = (dose: Dose) => (write: (typeof undone)[number]) =>
    write.request.path.includes(dose.id);

  return (child: ChildDoses, timeZone: string): KnownChild => {
    const unsent = recorded.flatMap(({ request, refused, keptAt, sentAt }): KnownDose[] => {
      const { id, childId, orderId, seen, due, at, outcome, reason } = request.body as NewDose;
      if (!seen || childId !== child.id || child.doses.some((dose) => dose.id === id)) return [];
      const dose = {
        ...{ id, orderId, outcome, ...seen, ...clockOf(at, timeZone), reason: reason ?? null },
        ...{ dueDate: due?.date ?? null, dueTime: due?.time ?? null, by: name, ours: true },
        ...{ double: false, pastLimit: false, orderChanged: false, voidReason: null, addenda: [] },
        undoUntil: new Date(keptAt + UNDO_MS).toISOString(),
      };
      return [{ ...dose, unsent: sentAt ? undefined : refused ? 'refused' : 'waiting' }];
    });
    const doses = [...child.doses, ...unsent]
      .filter((dose) => !undone.some(about(dose)))
      .map((dose) =>
        corrected.filter(about(dose)).reduce((was: KnownDose, { request }): KnownDose => {
          const { text, outcome = was.outcome, at, mistaken } = request.body as DoseAddendum;
          const voidReason = mistaken === undefined ? was.voidReason : mistaken ? text : null;
          return { ...was, outcome, voidReason, ...(at && clockOf(at, timeZone)) };
        }, dose),
      );
    // The portal has weighed its own entries, with some that this home does not see.
    const weighed = unsent.length > 0 ? withWarnings({ ...child, doses }, timeZone) : [];
    const warned = doses.map((dose, index) => ({
      ...dose,
      double: dose.double || (weighed[index]?.double ?? false),
    }));
    return { ...child, doses: warned, timeZone };
  };
}

export type Happened = Pick<NewDose, 'at' | 'outcome' | 'reason'> & { id?: string };

/** Each goes through the outbox, so it is kept whether or not there is a signal. */
export function useDoseActions() {
  const [caller, homeId] = [useCaller(), useHomeId()];
  const path = `/api/children/providers/${homeId}/doses`;
  const send = (
    child: { id: string },
    kind: string,
    id: string,
    title: string,
    to: string,
    body: object,
  ) =>
    queueWrite(caller.id, {
      ...{ id, kind, title, request: { method: 'post', path: path + to, body } },
      page: withSearch(childPaths.medications, {
        child: child.id,
        provider: caller.providerId ? null : homeId,
      }),
    });
  return {
    record(
      child: ChildDoses,
      order: Order,
      slot: Pick<Slot, 'date' | 'time'> | undefined,
      { id = newId(), ...happened }: Happened,
    ) {
      const { medication, strength, dosage } = order;
      const body: NewDose = {
        ...{ id, childId: child.id, orderId: order.id, ...happened },
        seen: { medication, strength, dosage },
        due: slot && { date: slot.date, time: slot.time },
      };
      const title = t('Dose for {{name}}: {{dose}}', {
        name: child.firstName,
        dose: doseName(order),
      });
      return send(child, 'dose', id, title, '', body);
    },
    async undo(child: ChildDoses, dose: Dose) {
      if (!(await withdraw(caller.id, dose.id)))
        return void (await send(
          child,
          'dose-undo',
          newId(),
          t('Undo of a dose'),
          `/${dose.id}/undo`,
          {},
        ));
      for (const { id, request } of unsentOf(caller.id))
        if (request?.path.includes(dose.id)) await withdraw(caller.id, id);
    },
    correct: (child: ChildDoses, dose: Dose, addendum: DoseAddendum) =>
      send(
        child,
        'dose-addendum',
        addendum.id,
        t('Correction of a dose'),
        `/${dose.id}/addenda`,
        addendum,
      ),
  };
}
