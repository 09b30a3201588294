import { TRANSFER_CHILDREN, TRANSFER_RECORDS } from '../access/permissions';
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
  /** A child's health or safety hangs on it, so a request about it is answered before others. */
  pressing?: boolean;
}

interface Declaration<F extends Fields, Name extends string> extends Topic {
  /** Whose rows they are. Without it, a home's. */
  owner?: 'child';
  fields: F;
  /** What tells the rows of one home or child apart when a file carries no record id. */
  key: readonly Name[];
  /** Two rows with the same key are the same thing entered twice, unless they differ in one of these. */
  tellApart?: readonly Name[];
  /** These say who a row is about. An import asks before it changes a row that disagrees on that. */
  who?: readonly Name[];
  /** Rows that agree in this are doses of one thing. An import asks whether a new one replaces the old. */
  dosesOf?: Name;
  /** A child's safety hangs on its rows, so an import never passes over a line for one that has ended. */
  vital?: boolean;
  /** One row is in force at a time, for each value of `per`. A new one begins today, and can end the one before. */
  succeeds?: { per?: Name };
  /** Its end date ends nothing. A row is taken back by giving a reason in this field. */
  voidedBy?: Name;
  /** The fields that name a row to a person. */
  heading: readonly Name[];
  sort: { by: Name; order: 'asc' | 'desc' };
  /** Rows that a family never sees, not even by direct link. */
  staffOnly?: { field: Name; values: readonly string[] };
  /** The field in which a row of a home has a child's name as text. */
  namesChild?: Name;
  /** Its rows are a home's, but as private as the children there. */
  ofCases?: boolean;
  /** Its rows are for caseworkers: not for the family, nor for all who may read a home's records. */
  confidential?: boolean;
  /** An addition request carries these fields, and accepting it creates the row. */
  proposal?: Fields;
  /** The field of a proposal that a licensed home must fill in, and that starts with its license's number. */
  licenseField?: Name;
  /** The proposed row is stored without waiting for staff, with these further values. */
  storedAtOnce?: (description: string, today: string) => Values;
  /** A file that came with a request can be filed here, with these further values. */
  filed?: (fileName: string, today: string) => Values;
  /** A home that has the child for respite does not see it. */
  notForRespite?: boolean;
  /** A write may bear on a child, so it takes `confirmed`. */
  confirms?: boolean;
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

/** What an addition request carries, from a home that has a license or from one that has none. */
export function proposalFields({ proposal, licenseField = '' }: Section, licensed: boolean) {
  const field = proposal?.[licenseField];
  return field ? { ...proposal, [licenseField]: { ...field, required: licensed } } : proposal;
}

/** The rows whose place a new one takes. One that ends again, such as a stand-in, takes nobody's. */
export function succeededBy({ succeeds }: Section, row: Values, rows: Row[]): Row[] {
  const { beginDate: day, endDate } = row;
  if (!succeeds || !day || endDate) return [];
  const { per = '' } = succeeds;
  return rows.filter(
    (one) =>
      !one.ended &&
      one[per] === row[per] &&
      (one['beginDate'] ?? day) <= day &&
      (!one['endDate'] || one['endDate'] > day),
  );
}

/** What it takes to import and export a section. */
export const transferAccess = ({ owner, ofCases, confidential }: Section) =>
  owner === 'child' || ofCases || confidential ? TRANSFER_CHILDREN : TRANSFER_RECORDS;
