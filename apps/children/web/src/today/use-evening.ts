import { draftOf, useCaller } from '@hearth/web';
import { useEffect, useState } from 'react';
import { v4 as newId } from 'uuid';
import type { Order } from '@hearth/children-contract';

/** A dose that was ticked, with its order as it then read. */
export interface Tick {
  id: string;
  childId: string;
  order: Order;
  slot?: { date: string; time: string };
  at: string;
}

export interface Line {
  id: string;
  mood: string | null;
  notes: string;
}

/** Each entry has its id from the start, so that a Submit which was cut short can be repeated. */
export interface Evening {
  date: string;
  ticks: Record<string, Tick | undefined>;
  /** By child. */
  lines: Record<string, Line | undefined>;
}

export const isWritten = (line?: Line): line is Line => Boolean(line?.mood || line?.notes.trim());

const isBegun = ({ ticks, lines }: Evening) =>
  Object.values(ticks).some(Boolean) || Object.values(lines).some(isWritten);

/** What has been ticked and typed at bedtime. It is kept as it is typed, and stays with its day until it is submitted. */
export function useEvening(date: string) {
  const userId = useCaller().id;
  const [draft] = useState(() => draftOf<Evening>(userId, 'bedtime', newId()));
  const [kept, setKept] = useState(() => draft.read());
  useEffect(() => draft.hold?.(), [draft]);
  const evening = kept ?? { date, ticks: {}, lines: {} };

  function change(next: Evening | null) {
    if (next && isBegun(next)) draft.write(next);
    else draft.remove();
    setKept(next);
  }
  return {
    ...evening,
    tick: (key: string, tick?: Omit<Tick, 'id'>) =>
      change({ ...evening, ticks: { ...evening.ticks, [key]: tick && { ...tick, id: newId() } } }),
    write(childId: string, part: Partial<Line>) {
      const line = { id: newId(), mood: null, notes: '', ...evening.lines[childId], ...part };
      change({ ...evening, lines: { ...evening.lines, [childId]: line } });
    },
    clear: () => change(null),
  };
}

export type EveningState = ReturnType<typeof useEvening>;
