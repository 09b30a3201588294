import type { DeskName } from '../common/services';
import {
  linkName,
  type Field,
  type Fields,
  type Value,
  type Values,
  type ValuesOf,
} from './fields';

const endDate = { kind: 'date', label: 'End date' } as const satisfies Field;

/** Something that a family can send a request about. */
export interface Topic {
  service: DeskName;
  /** The section's name in the API, in `hearth import` and in the audit trail. */
  name: string;
  title: string;
  /** One row, in a sentence: "Add address". */
  noun: string;
  /** The screen that shows the section. */
  path: string;
}

interface Declaration<F extends Fields, Name extends string> extends Topic {
  /** Whose rows they are. Without it, a home's. */
  owner?: 'child';
  fields: F;
  /** What tells the rows of one home or child apart when a file carries no record id. */
  key: readonly Name[];
  /** The fields that name a row to a person. */
  heading: readonly Name[];
  sort: { by: Name; order: 'asc' | 'desc' };
  /** Rows that a family never sees, not even by direct link. */
  staffOnly?: { field: Name; values: readonly string[] };
  /** An addition request carries these fields, and accepting it creates the row. */
  proposal?: Fields;
  /** The proposed row is stored without waiting for staff, with these further values. */
  storedAtOnce?: (description: string, today: string) => Values;
  /** A home that has the child for respite does not see it. */
  notForRespite?: boolean;
  /** Its rows are read and written by operations and forms of their own. */
  ownForms?: boolean;
}

/** A table about a home or a child. Its API, screens, import and export all derive from this declaration. */
export type Section<F extends Fields = Fields> = Declaration<F, string>;

/** Every section gets an end date, because case records are ended and never deleted. */
export function defineSection<const F extends Fields>(
  declaration: Declaration<F, keyof F & string>,
): Section<F & { endDate: typeof endDate }> {
  const { fields } = declaration;
  const own = fields['endDate'] as typeof endDate | undefined;
  return { ...declaration, fields: { ...fields, endDate: own ?? endDate } };
}

interface RowBase {
  id: string;
  version: number;
  ended: boolean;
  openRequestId: string | null;
}

/** A row of any section, for code that serves them all. */
export type Row = RowBase & Record<string, Value>;

export type RowOf<S extends Section> = Row & ValuesOf<S['fields']>;

export function rowHeading(section: Section, row: Record<string, unknown>): string {
  return section.heading
    .map((name) => row[linkName(name)])
    .filter((value) => value !== null && value !== undefined)
    .join(', ');
}

export const isSection = (topic: Topic | undefined): topic is Section =>
  topic !== undefined && 'fields' in topic;
