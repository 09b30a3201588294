import type { AgendaEntry, AttendanceAnswer } from './schemas';

/** What the outbox calls an answer to "Did the child go?". */
export const ANSWER_KIND = 'appointment-answer';

interface Waiting {
  request: { path: string; body?: unknown };
  refused?: boolean;
}

/** The answers about an entry that a device has still to send, or to read back. */
export const answersTo = <Write extends Waiting>({ id }: AgendaEntry, waiting: Write[]) =>
  waiting.filter(({ request, refused }) => !refused && request.path.includes(id));

export const withAnswers = (entries: AgendaEntry[], waiting: Waiting[]) =>
  entries.map((entry) => {
    const last = answersTo(entry, waiting).at(-1)?.request.body as AttendanceAnswer | undefined;
    return last ? { ...entry, attendance: last.attendance } : entry;
  });
