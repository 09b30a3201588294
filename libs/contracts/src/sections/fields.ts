import type { LookupList } from '../agency/lists';

interface Common {
  label: string;
  required?: boolean;
  /** What to say when a required field is left empty, instead of the usual words. */
  missing?: string;
  hint?: string;
  /** Other column names that an import accepts, the old portal's among them. */
  aliases?: readonly string[];
  /** The field of the same row that this one may not be less than. */
  notBefore?: string;
}

interface Kinds {
  text: { max?: number; multiline?: boolean; suggestions?: LookupList };
  /** One of a list that the agency keeps. */
  lookup: { list: LookupList };
  /** One of a list that the code gives meaning to. `synonyms` are for imports. */
  choice: { options: readonly string[]; synonyms?: Readonly<Record<string, string>> };
  date: { past?: boolean };
  number: { min: number; max: number; decimals?: number };
  boolean: unknown;
  email: unknown;
  phone: unknown;
  zip: unknown;
  /** A tax number, of which only the last four digits are ever kept. */
  lastFour: unknown;
  /** An uploaded file. Like `row`, it is named `…Id` and is read back with a `…Name` beside it. */
  file: unknown;
  /** A row of another section of the same home, shown by its `name`. */
  row: { section: string };
}

export type FieldKind = keyof Kinds;
export type Field<Kind extends FieldKind = FieldKind> = {
  [K in Kind]: Common & { kind: K } & Kinds[K];
}[Kind];
export type Fields = Readonly<Record<string, Field>>;

export type Value = string | number | boolean | null;
export type Values = Record<string, Value>;

export type ValueOf<F extends Field> = F extends { kind: 'boolean' }
  ? boolean
  : | (F extends { kind: 'number' } ? number : string)
    | (F extends { required: true } ? never : null);

export function isLink(field: Field): field is Field<'file' | 'row'> {
  return field.kind === 'file' || field.kind === 'row';
}

/** `memberId` is read back with `memberName`. */
export function linkName(fieldName: string): string {
  return fieldName.replace(/Id$/, 'Name');
}

/** What a field holds when nothing was entered. */
export function emptyValue(field: Field): Value {
  return field.kind === 'boolean' ? false : null;
}
