import { draftOf, useCaller } from '@hearth/web';
import { useEffect, useState } from 'react';
import { v4 as newId } from 'uuid';

/** It has its log's id from the start, so that a Submit which was cut short can be repeated. */
export interface Line {
  id: string;
  mood: string | null;
  notes: string;
}

interface Evening {
  date: string;
  /** By child. */
  lines: Record<string, Line | undefined>;
}

export const isWritten = (line?: Line): line is Line => Boolean(line?.mood || line?.notes.trim());

/** What has been typed at bedtime. It is kept as it is typed, and stays with its day until it is submitted. */
export function useEvening(date: string) {
  const userId = useCaller().id;
  const [draft] = useState(() => draftOf<Evening>(userId, 'bedtime', newId()));
  const [kept, setKept] = useState(() => draft.read());
  useEffect(() => draft.hold?.(), [draft]);
  const evening = kept ?? { date, lines: {} };

  function change(next: Evening | null) {
    if (next && Object.values(next.lines).some(isWritten)) draft.write(next);
    else draft.remove();
    setKept(next);
  }
  return {
    ...evening,
    write(childId: string, part: Partial<Line>) {
      const line = { id: newId(), mood: null, notes: '', ...evening.lines[childId], ...part };
      change({ ...evening, lines: { ...evening.lines, [childId]: line } });
    },
    clear: () => change(null),
  };
}

export type EveningState = ReturnType<typeof useEvening>;
