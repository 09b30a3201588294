import type { Caller, Permission, Todo, TodoKind } from '@hearth/contracts';
import type { Reach } from '../access/reach';
import type { Select } from '../database/select';
import type { Condition, Operand } from '../database/sql';
import type { Columns } from '../database/tables';

export type Audience = 'family' | 'staff';

/** Whose to-dos to derive: one family's, or the staff's for one worker's homes or for all. */
export interface TodoScope {
  caller: Caller;
  reach: Reach;
  providerId?: string;
  caseload?: string[];
  /** The staff's, for this home alone. */
  onlyHome?: string;
}

export interface Viewer extends Omit<Caller, 'id'> {
  id: Operand<string>;
  reach: Reach;
}

interface Waiting {
  id: string;
  providerId: string | null;
  at: Date;
}

type Wording = Pick<Todo, 'title' | 'detail' | 'clock' | 'link' | 'passive'>;

/** One kind of to-do, derived from a service's own state each time it is asked for. */
interface Declared<Item extends Waiting> {
  kind: TodoKind;
  /** One that is about a child is shown only to those who reach what its home has about that child. */
  about: Item extends { childId: string | null } ? 'case' : 'home';
  /** It is about several children, so its rows weigh the viewer's reach of cases themselves. */
  weighsCases?: boolean;
  /** Whose list it is on. Without it, on both. */
  only?: Audience;
  /** What it takes to see it, beyond reading the service's to-dos at all. */
  permission?: Permission;
  /** It waits on a role and not on a home's worker, so "My homes" does not narrow it. */
  ofAllHomes?: boolean;
  /** These two keep its rows in the order of `at`, which is how each source's first are found. */
  urgent?: boolean;
  pressing?: boolean | 'once due';
  /** Where only some of its rows are passive: which, so that they come last in SQL too. */
  isPassive?(item: Columns<Item>): Condition;
  /** They may have whatever else `describe` needs. Unless they will be `ordered`, they are only counted. */
  rows(audience: Audience, viewer: Viewer, ordered: boolean): Select<Item>;
  describe(item: Item, audience: Audience): Wording;
}

export type TodoSource = Omit<Declared<Waiting>, 'about'> & { about: 'case' | 'home' };

export const todoSource = <Item extends Waiting>(source: Declared<Item>) =>
  source as unknown as TodoSource;
