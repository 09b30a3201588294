import { v5 as idFrom } from 'uuid';

/** What a reminder is about, so that recording the dose can take it back. */
export const reminderOf = (childId: string, { date, time }: { date: string; time: string }) =>
  idFrom(`${childId} ${date} ${time}`, idFrom.URL);
