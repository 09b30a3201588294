import type { LookupList } from '../agency/lists';

interface Common {
  label: string;
  required?: boolean;
  /** What to say when a required field is left empty, instead of the usual words. */
  missing?: string;
  hint?: string;
  /** What the browser may fill in, where a form is about the person who types. */
  autoComplete?: string;
  /** Other column names that an import accepts, the old portal's among them. */
  aliases?: readonly string[];
  /** The field of the same row that this one may not be less than. */
  notBefore?: string;
  /** Its words are names, or what an editor wrote, and are shown as they are. */
  verbatim?: boolean;
  /** In content, the label of a twin field in which editors may give its Spanish. */
  spanish?: string;
  /** A form shows this field only while each of these holds. Hidden, it is empty and not required. */
  when?: When | readonly When[];
}

/** Another field has this value, or one of these. */
export interface When {
  field: string;
  is: string | boolean | readonly string[];
}

interface Options {
  options: readonly string[];
  /** What to show for an option that is a code or an id. */
  labels?: Readonly<Record<string, string>>;
  /** The options are states, and only those that the agency serves may be newly chosen. */
  served?: boolean;
}

/** Words that the editor of a rich text offers to put at the cursor. */
export interface Snippet {
  label: string;
  text: string;
}

interface Kinds {
  text: {
    max?: number;
    multiline?: boolean;
    /** Typing one's name in it signs what its label says. */
    signs?: boolean;
    /** It names a record, so an import takes off what a spreadsheet adds to a number. */
    isId?: boolean;
    suggestions?: LookupList | readonly string[];
    /** The id of a long list of suggestions that the screen holds once for many fields. */
    datalist?: string;
    /** It is one of the counties of the state in this other field. */
    countyIn?: string;
  };
  /** HTML, which `checkFields` sanitizes. */
  rich: { snippets?: readonly Snippet[] };
  /** A web or email address, or a path in the portal. */
  url: unknown;
  /** One of a list that the agency keeps. */
  lookup: {
    list: LookupList;
    /** Entries that its form does not offer. */
    except?: readonly string[];
    radios?: boolean;
  };
  /** Any number of a list that the agency keeps. */
  lookups: { list: LookupList };
  /** One of a list that the code gives meaning to. `synonyms` are for imports. */
  choice: Options & { synonyms?: Readonly<Record<string, string>>; radios?: boolean };
  choices: Options;
  /** Ids, for which the screen supplies the choices. */
  ids: {
    /** They are children's. A spreadsheet has their client IDs, all in one cell. */
    ofChildren?: boolean;
  };
  /** Several of the same thing inside one form, such as the trips of a claim. */
  rows: { fields: Fields; noun: string; max: number; movable?: boolean };
  /** HH:MM, on the home's clock. */
  time: unknown;
  /** Several of those, in order, as one text: "08:00, 20:00". */
  times: unknown;
  /** Whole cents, typed and shown as dollars. */
  money: { negative?: boolean };
  /** Never kept in a draft. `repeats` names the field that it must equal. */
  password: { autoComplete: 'current-password' | 'new-password' | 'off'; repeats?: string };
  date: {
    past?: boolean;
    /** For a date that may lie ahead, but not so far that its year must be mistyped. */
    daysAhead?: number;
    earliest?: string;
  };
  number: { min: number; max: number; decimals?: number };
  boolean: { mustTick?: boolean };
  email: unknown;
  phone: unknown;
  zip: unknown;
  /** A tax number, of which only the last four digits are ever kept. */
  lastFour: unknown;
  /** An uploaded file. Like `row`, it is named `…Id` and is read back with a `…Name` beside it. */
  file: {
    only?: 'picture' | 'pdf';
    /** A section's row also has its `…Size`, in bytes. */
    sized?: boolean;
  };
  /** Several uploaded files, in a field that is named `…Ids`. */
  files: { only?: 'picture' | 'pdf'; max: number };
  /** One of the agency's homes. A spreadsheet names it by its provider number. */
  home: unknown;
  /** A row of another section of the same home, shown by its `name` or `by` another field. */
  row: { section: string; by?: string };
}

export type FieldKind = keyof Kinds;
export type Field<Kind extends FieldKind = FieldKind> = {
  [K in Kind]: Common & { kind: K } & Kinds[K];
}[Kind];
export interface Fields {
  readonly [name: string]: Field;
}

export type Value = string | number | boolean | string[] | Values[] | null;
export interface Values {
  [name: string]: Value;
}

type Option<F> = F extends Options ? F['options'][number] : string;
type Single<F> = F extends { kind: 'number' | 'money' } ? number : Option<F>;

export type ValueOf<F extends Field> = F extends { kind: 'boolean' }
  ? boolean
  : F extends { kind: 'rows'; fields: infer Inner extends Fields }
    ? ValuesOf<Inner>[]
    : F extends { kind: 'choices' | 'lookups' | 'ids' | 'files' }
      ? Option<F>[]
      : Single<F> | (F extends { required: true } ? never : null);

export type ValuesOf<F extends Fields> = { -readonly [Name in keyof F]: ValueOf<F[Name]> };

const listKinds = ['choices', 'lookups', 'ids', 'rows', 'files'] as const;

export const isList = (field: Field): field is Field<(typeof listKinds)[number]> =>
  listKinds.some((kind) => kind === field.kind);

export const conditionsOn = ({ when = [] }: Field): readonly When[] => [when].flat();

export const holds = ({ field, is }: When, values: Readonly<Record<string, unknown>>) =>
  [values[field]].flat().some((value) => [is].flat().some((wanted) => wanted === value));

export const isShown = (field: Field, values: Readonly<Record<string, unknown>>) =>
  conditionsOn(field).every((when) => holds(when, values));

export function isLink(field: Field): field is Field<'file' | 'row' | 'home'> {
  return field.kind === 'home' || field.kind === 'file' || field.kind === 'row';
}

export const listsChildren = (field: Field | undefined) =>
  field?.kind === 'ids' && field.ofChildren === true;

/** The agency's list that a field chooses from, or suggests. */
export function listOf(field: Field): LookupList | undefined {
  if (field.kind === 'lookup' || field.kind === 'lookups') return field.list;
  return field.kind === 'text' && typeof field.suggestions === 'string'
    ? field.suggestions
    : undefined;
}

/** `memberId` is read back with `memberName`. */
export function linkName(fieldName: string): string {
  return fieldName.replace(/Id$/, 'Name');
}

/** For each file field that is `sized`, its name and that of its size: `fileId` and `fileSize`. */
export const sizedFiles = (fields: Fields) =>
  Object.entries(fields)
    .filter(([, field]) => field.kind === 'file' && field.sized)
    .map(([name]) => ({ name, sizeName: `${name.replace(/Id$/, '')}Size` }));

/** What a field holds when nothing was entered. */
export function emptyValue(field: Field): Value {
  if (isList(field)) return [];
  return field.kind === 'boolean' ? false : null;
}

/** The values with those of hidden fields made empty, in rows too. They need not have been checked. */
export function shownValues(fields: Fields, values: Values): Values {
  const shown = { ...values };
  for (const [name, field] of Object.entries(fields)) {
    const value = values[name];
    if (!isShown(field, values)) shown[name] = emptyValue(field);
    else if (field.kind === 'rows' && Array.isArray(value))
      shown[name] = (value as Values[]).map((row) => row && shownValues(field.fields, row));
  }
  return shown;
}

/** The files that some values point to, those in their rows included. */
export function fileIdsOf(fields: Fields, values: Values): string[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const value = values[name];
    if (field.kind === 'rows' && Array.isArray(value))
      return (value as Values[]).flatMap((row) => fileIdsOf(field.fields, row));
    if (field.kind === 'files' && Array.isArray(value)) return value as string[];
    return field.kind === 'file' && typeof value === 'string' ? [value] : [];
  });
}
