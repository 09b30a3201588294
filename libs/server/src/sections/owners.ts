import {
  BROWSE_CHILDREN,
  EDIT_RECORDS,
  ownerNumbers,
  READ_CHILDREN,
  READ_RECORDS,
  type Field,
  type Permission,
  type Section,
  type View,
} from '@hearth/contracts';
import { known } from '../access/known';
import type { RowVisit } from '../access/visit';
import { found } from '../http/problem';

/** Whom a section's rows belong to, and how a spreadsheet names them. */
export interface Owner {
  noun: 'home' | 'child';
  key: 'providerId' | 'childId';
  /** The section that holds the owners themselves, and the view that publishes them. */
  root: string;
  readonly view: View<{ id: string; number: string; name: string }>;
  column: string;
  number: Field;
}

export const owners = {
  home: {
    noun: 'home',
    key: 'providerId',
    root: 'providers',
    get view() {
      return known.homes.answer;
    },
    column: 'providerNumber',
    number: ownerNumbers.home,
  },
  child: {
    noun: 'child',
    key: 'childId',
    root: 'children',
    get view() {
      return known.children.answer;
    },
    column: 'clientId',
    number: ownerNumbers.child,
  },
} satisfies Record<string, Owner>;

export const ownerOf = (section: Section): Owner => owners[section.owner ?? 'home'];

export const ownerId = ({ owner }: { owner: Owner }, visit: RowVisit) =>
  found(visit[owner.noun]).id;

/** A path that sections lie under, and who may read and write there. */
export interface Scope {
  /** What the ids of its operations start with. */
  prefix: string;
  path: string;
  read: Permission;
  write?: Permission;
}

export const scopes = {
  home: { prefix: '', path: 'providers/:providerId', read: READ_RECORDS, write: EDIT_RECORDS },
  child: { prefix: '', path: 'children/:childId', read: BROWSE_CHILDREN, write: EDIT_RECORDS },
  childInHome: {
    prefix: 'placed.',
    path: 'providers/:providerId/children/:childId',
    read: READ_CHILDREN,
  },
} satisfies Record<string, Scope>;
