import type { Permission, Phrase, SearchHit } from '@hearth/contracts';
import type { Visit } from '../access/visit';
import type { Select } from '../database/select';
import type { Typed } from './typed';

interface Match {
  id: string;
  /** Its link opens in this home. */
  providerId: string | null;
  title: string;
  rank: number;
}

/** One way in which a service's records are found. */
interface Declared<Item extends Match> {
  kind: SearchHit['kind'];
  /**
   * What the caller must reach: its home, what that home has about a child, the child's own record, or no
   * more than the child's name.
   */
  about: Item extends { childId: string | null } ? 'case' | 'record' | 'name' : 'home';
  permission: Permission;
  /** Nothing, if what was typed cannot be one of these. */
  rows(typed: Typed, visit: Visit): Select<Item> | undefined;
  describe(item: Item & { homeName: string | null }): {
    details: (Phrase | false | '' | null)[];
    link: string;
  };
}

export type SearchSource = Omit<Declared<Match>, 'about'> & {
  about: 'home' | 'case' | 'record' | 'name';
};

export const searchSource = <Item extends Match>(source: Declared<Item>) =>
  source as unknown as SearchSource;
