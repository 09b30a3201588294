import type { Field, FieldError, Fields, Values } from '@hearth/contracts';
import { coversDay } from '@hearth/contracts';
import type { Definition } from '../builder/definition';
import { formKinds, type FormKindName } from './kinds';

export const MAX_NARRATIVE = 20_000;

export const narrative = (label: string) =>
  ({ kind: 'text', label, multiline: true, max: MAX_NARRATIVE }) as const satisfies Field;

export const photoIds = {
  kind: 'files',
  label: 'Photos',
  only: 'picture',
  max: 10,
  hint: 'Up to 10. With no signal, send the form now and add them later in an addendum.',
} as const satisfies Field;

/** What an addendum holds beside its text. */
export const addendumFields = (kind: FormKindName): Fields =>
  formKinds[kind].photos ? { photoIds: { ...photoIds, hint: 'Up to 10.' } } : {};

export const childId = {
  kind: 'row',
  label: 'Child',
  section: 'children',
  required: true,
} as const satisfies Field;
export const memberId = {
  kind: 'row',
  label: 'Person reporting',
  section: 'household',
  required: true,
} as const satisfies Field;

export interface FormPart<Name extends string = string> {
  title?: string;
  /** What a state calls it, by the state's code. */
  titleIn?: Readonly<Record<string, string>>;
  hint?: string;
  /** Its words are the agency's own. */
  verbatim?: boolean;
  names: readonly Name[];
  /** Seldom needed, so it starts closed. */
  folded?: boolean;
}

/** One published version of a form that the agency built. */
export interface Built {
  designId: string;
  definitionId: string;
  number: number;
  definition: Definition;
}

/** One declaration gives a form its screen, its checks, its print view and its PDF. */
export interface FormDefinition<F extends Fields = Fields> {
  kind: FormKindName;
  /** Stored with the answers. It goes up whenever the fields change. */
  version: number;
  /** Of a form that the agency built. */
  built?: Built;
  fields: F;
  parts: readonly FormPart[];
  /** What staff answer once the family has sent the rest. */
  second?: { fields: Fields; parts: readonly FormPart[] };
  /** In place of its kind's. */
  heading?: string;
  /** The field that holds the day that the form is about. Without one, that is the day it is finished. */
  dateField?: string;
  /** Rules beyond those of single fields. The browser and the server both apply them. */
  check?: (values: Values) => FieldError[];
}

export const defineForm = <const F extends Fields>(
  form: FormDefinition<F> & { parts: readonly FormPart<keyof F & string>[]; dateField: keyof F },
): FormDefinition<F> => form;

/** A form's parts, in the words of a home's state. */
export const partsIn = (state: string, { parts }: Pick<FormDefinition, 'parts'>): FormPart[] =>
  parts.map((part) => ({ ...part, title: part.titleIn?.[state] ?? part.title }));

export const isStaffs = ({ built }: Pick<FormDefinition, 'built'>) =>
  built?.definition.filledBy === 'staff';

export const needs = (broken: unknown, field: string, message = 'Fill this in'): FieldError[] =>
  broken ? [{ field, message }] : [];

/** Both the first and the last day of a stay count. */
export const wasInHome = (
  { stays }: { stays: { beginDate: string; endDate: string | null }[] },
  date: string,
) => stays.some((stay) => coversDay(stay, date));
