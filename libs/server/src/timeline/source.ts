import type { Permission, TimelineEntry, TimelineKind } from '@hearth/contracts';
import type { Select } from '../database/select';
import type { Viewer } from '../todos/source';

/** Whose timeline it is: a home's or a child's. */
export interface TimelineSubject {
  providerId?: string;
  childId?: string;
  /** For `startOfDay`, where something has only a date. */
  timeZone: string;
}

interface Happened {
  /** Unique within its source: letters, digits, dashes and colons. */
  id: string;
  providerId: string | null;
  at: Date;
}

/**
 * - `case`: what a home has about a child, or with no child about any of them. It takes reaching that home's case.
 * - `stay`: the same, but in a child's timeline it is part of the child's record.
 * - `child`: part of the child's record, so a home's timeline has it only while the caller reaches the child.
 */
type AboutChild = 'case' | 'stay' | 'child';

/** One kind of entry, derived from a service's own tables each time it is asked for. */
interface Declared<Item extends Happened> {
  kind: TimelineKind;
  about: Item extends { childId: string | null } ? AboutChild : 'home';
  /** What it takes to see it, beyond reading homes or, if it is about a child, children. */
  permission?: Permission;
  /**
   * Shared code keeps those of the subject, within reach and not in the future. What is about several
   * children has one row with no child for a home, and for a child the row of that child.
   * Write out the types of its parameters, or the type of its rows is not inferred.
   */
  rows(viewer: Viewer, subject: TimelineSubject): Select<Item>;
  /** `childName` is empty for a row that has no child. */
  describe(item: Item & { childName: string }): Pick<TimelineEntry, 'title' | 'detail' | 'link'>;
}

export type TimelineSource = Omit<Declared<Happened>, 'about'> & { about: AboutChild | 'home' };

export const timelineSource = <Item extends Happened>(source: Declared<Item>) =>
  source as unknown as TimelineSource;
