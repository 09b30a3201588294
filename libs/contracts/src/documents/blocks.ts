import { inEnglish } from '../language/translate';
import type { Field, Fields, Values } from '../sections/fields';
import { valueText } from '../sections/value-text';
import type { Block } from './document';

const shares: Partial<Record<Field['kind'], number>> = { text: 1.4, email: 2.2 };

const named = (fields: Fields, names: readonly string[]) =>
  names.map((name) => [name, fields[name] as Field] as const);

export const heading = (text: string): Block => ({ kind: 'heading', text });

export function factsBlock<F extends Fields>(
  fields: F,
  row: object,
  names: readonly (keyof F & string)[],
  t = inEnglish,
): Block {
  const facts = named(fields, names).map(([name, field]) => ({
    label: field.label,
    value: valueText(name, field, row as Values, t),
  }));
  return { kind: 'facts', facts };
}

export function tableBlock<F extends Fields>(
  fields: F,
  rows: object[],
  names: readonly (keyof F & string)[],
  t = inEnglish,
): Block {
  if (rows.length === 0) return { kind: 'text', text: t('None on record.') };
  const columns = named(fields, names);
  return {
    kind: 'table',
    columns: columns.map(([, field]) => ({
      label: field.label,
      share: shares[field.kind] ?? 1,
    })),
    rows: rows.map((row) =>
      columns.map(([name, field]) => valueText(name, field, row as Values, t)),
    ),
  };
}

export const column = (label: string, share: number, amounts = false) => ({
  label,
  share,
  amounts,
});
