import {
  isList,
  isShown,
  linkName,
  phrasedIssue,
  readCents,
  readNumber,
  ruleErrors,
  unanswered,
  valuesSchema,
  type Field,
  type FieldError,
  type Fields,
  type FileSummary,
  type Value,
  type Values,
} from '@hearth/contracts';

/** A form's contents as the controls hold them: text, ticks, lists of options, of files and of rows. */
export type Typed = Record<string, unknown>;

/** Where a form keeps the files that are attached to it and belong to no field. */
export const ATTACHMENTS = 'fileIds';

/** Where a row keeps its id, by which two copies of a form know it as the same. It is not sent. */
export const ROW_ID = 'rowId';

/** A record has a file's id, or its id and its name. */
const fileOf = (held: unknown, name = held) =>
  typeof held === 'object' ? held : { id: held, name };

function typedOf(name: string, field: Field, values: Values): unknown {
  const value = values[name] ?? null;
  if (field.kind === 'boolean') return value === true;
  if (field.kind === 'rows')
    return ((value ?? []) as Values[]).map((row, index) => ({
      ...toTyped(field.fields, row),
      [ROW_ID]: String(index),
    }));
  if (field.kind === 'files') return ((value ?? []) as string[]).map((held) => fileOf(held));
  if (isList(field)) return value ?? [];
  if (field.kind === 'file') return value ? [fileOf(value, values[linkName(name)])] : [];
  if (field.kind === 'money' && value !== null) return (Number(value) / 100).toFixed(2);
  return String(value ?? '');
}

export const toTyped = (fields: Fields, values: Values): Typed =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, typedOf(name, field, values)]),
  );

function valueOf(field: Field, typed: unknown): Value {
  if (field.kind === 'boolean') return typed === true;
  if (field.kind === 'rows')
    return ((typed ?? []) as Typed[]).map((row) => toValues(field.fields, row));
  if (field.kind === 'files') return ((typed ?? []) as FileSummary[]).map(({ id }) => id);
  if (isList(field)) return (typed ?? []) as string[];
  if (field.kind === 'file') return (typed as FileSummary[] | undefined)?.[0]?.id ?? null;
  const text = field.kind === 'password' ? String(typed ?? '') : String(typed ?? '').trim();
  if (text === '') return null;
  if (field.kind === 'times') return text.match(/[\d:]+/g)?.join(', ') ?? null;
  if (field.kind === 'money') return readCents(text) ?? text;
  return field.kind === 'number' ? (readNumber(text) ?? text) : text;
}

/** What was typed, in the form that the API takes. It has not been checked. */
export const toValues = (fields: Fields, typed: Typed): Values =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      name,
      valueOf(field, isShown(field, typed) ? typed[name] : undefined),
    ]),
  );

/** Checks what was typed by the rules that the server will use. */
export function checkTyped(fields: Fields, typed: Typed, today: string) {
  const entered = toValues(fields, typed);
  const { data, error } = valuesSchema(fields).safeParse(entered);
  const values = (data ?? {}) as Values;
  const errors: FieldError[] = error
    ? error.issues.map((issue) => ({ field: issue.path.join('.'), ...phrasedIssue(issue) }))
    : ruleErrors(fields, values, today);
  return { values, errors: [...errors, ...unanswered(fields, entered)] };
}

/** The part of `typed` that differs from `start`. */
export function edits(start: Typed, typed: Typed): Typed {
  return Object.fromEntries(
    Object.entries(typed).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(start[name]),
    ),
  );
}
