interface Placed {
  at: string;
  id: string;
}

/** Where an entry stands. Instants are all of one length, so these sort as text, in the database too. */
export const timelinePosition = ({ at, id }: Placed) => `${at}_${id}`;

export const newestEntriesFirst = <Entry extends Placed>(entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => (timelinePosition(a) < timelinePosition(b) ? 1 : -1));
