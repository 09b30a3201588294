import type { FigureName, Phrase } from '@hearth/contracts';
import type { Select } from '../database/select';
import type { Viewer } from '../todos/source';

/** Whole months, and the agency's date, which may lie before, in or after them. */
export interface Period {
  first: string;
  last: string;
  today: string;
}

/** One thing that a figure counts or measures. */
interface Counted {
  /** No other row of its month has it. */
  id: string;
  providerId: string | null;
  /** On its home's calendar. It decides the month, and who the worker was. */
  day: string;
  /** For a share, 1 or 0. For a median, null while the thing is still waiting. */
  amount: number | null;
}

/** One figure, derived from a service's own state each time it is asked for. */
interface Declared<Item extends Counted> {
  figure: FigureName;
  /**
   * Whose reach it takes. One about a `case` or a `child` has a `childId`. A `child` is in no home,
   * and has a `county` and a `state` of its own.
   */
  about: 'home' | 'case' | 'child';
  /** Those outside the period are dropped. For a rate they have a `base`, and for `describe` whatever it needs. */
  rows(period: Period, viewer: Viewer): Select<Item>;
  /** For a count: fewer rows with the same sum for each home and day, where those are much quicker to read. */
  sums?(period: Period, viewer: Viewer): Select<Counted>;
  describe(item: NoInfer<Item>): { title: Phrase; link: string };
}

export type FigureSource = Declared<Counted>;

export const figureSource = <Item extends Counted>(source: Declared<Item>) =>
  source as unknown as FigureSource;
