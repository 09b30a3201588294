import { linkName, ruleErrors, valuesSchema } from '@hearth/contracts';
import type { Field, FieldError, Fields, FileSummary, Value, Values } from '@hearth/contracts';

type TypedValue = string | boolean | FileSummary[];

/** A form's contents as the controls hold them. */
export type Typed = Record<string, TypedValue>;

/** Where a form keeps the files that are attached to it and belong to no field. */
export const ATTACHMENTS = 'fileIds';

export function toTyped(fields: Fields, values: Values): Typed {
  const entries = Object.entries(fields).map(([name, field]): [string, TypedValue] => {
    const value = values[name] ?? '';
    if (field.kind === 'boolean') return [name, value === true];
    if (field.kind !== 'file') return [name, String(value)];
    return [name, value ? [{ id: String(value), name: String(values[linkName(name)]) }] : []];
  });
  return { ...Object.fromEntries(entries), [ATTACHMENTS]: [] };
}

function toValue(field: Field, typed: TypedValue = ''): Value {
  if (typeof typed === 'boolean') return typed;
  if (Array.isArray(typed)) return typed[0]?.id ?? null;
  const text = typed.trim();
  if (text === '') return null;
  // The keypad of some phones has a comma where the decimal point is. "1,500" stays refused.
  const isNumber = field.kind === 'number' && /^-?(\d+\.?\d*|\.\d+|\d+,\d{1,2})$/.test(text);
  return isNumber ? Number(text.replace(',', '.')) : text;
}

/** Checks what was typed by the rules that the server will use. */
export function checkTyped(fields: Fields, typed: Typed, today: string) {
  const entered = Object.entries(fields).map(([name, field]) => [
    name,
    toValue(field, typed[name]),
  ]);
  const { data, error } = valuesSchema(fields).safeParse(Object.fromEntries(entered));
  const values = (data ?? {}) as Values;
  const errors: FieldError[] = error
    ? error.issues.map(({ path, message }) => ({ field: String(path[0]), message }))
    : ruleErrors(fields, values, today);
  return { values, errors };
}

/** The part of `typed` that differs from `start`. */
export function edits(start: Typed, typed: Typed): Typed {
  return Object.fromEntries(
    Object.entries(typed).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(start[name]),
    ),
  );
}
