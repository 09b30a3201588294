// A form's answers as the lines of a spreadsheet. Versions are joined by the keys of their questions.
import { isShown, valueText, type Field, type Fields, type Values } from '@hearth/contracts';
import type { Lines } from '@hearth/server/transfer';

type Cell = Lines[number][number];

/** The most that Excel keeps in a cell is 32,767. */
const PIECE = /[^]{1,16000}/gu;

export interface AnswerColumn {
  header: string;
  numeric: boolean;
  name: string;
  /** The repeating question that it is a column of. */
  within?: string;
}

/** Each question that any version has, in the order and words of the latest that has it. */
export function answerColumns(latestFirst: Fields[]): AnswerColumn[] {
  const columns = new Map<string, AnswerColumn>();
  function add(name: string, { kind }: Field, header: string, within?: string) {
    const numeric = kind === 'number' || kind === 'money';
    const key = [within, name].join();
    if (!columns.has(key)) columns.set(key, { header, numeric, name, within });
  }
  for (const [name, field] of latestFirst.flatMap((fields) => Object.entries(fields))) {
    if (field.kind === 'row') continue;
    if (field.kind !== 'rows') add(name, field, field.label);
    else
      for (const [key, inner] of Object.entries(field.fields))
        add(key, inner, `${field.label}: ${inner.label}`, name);
  }
  return [...columns.values()];
}

function cellOf(name: string, fields: Fields, values: Values): Cell {
  const [field, value = null] = [fields[name], values[name]];
  if (!field || value === null || !isShown(field, values)) return null;
  if (field.kind === 'file' || field.kind === 'files') return [value].flat().length || null;
  if (typeof value === 'number') return field.kind === 'money' ? value / 100 : value;
  return field.kind === 'date' ? String(value) : valueText(name, field, values);
}

/** One form's cells, column by column. A repeating question has one for each of its rows. */
export const answerCells = (columns: AnswerColumn[], fields: Fields, answers: Values): Cell[][] =>
  columns.map(({ name, within }) => {
    if (!within) return [cellOf(name, fields, answers)];
    const rows = fields[within];
    if (rows?.kind !== 'rows') return [];
    return ((answers[within] ?? []) as Values[]).map((row) => cellOf(name, rows.fields, row));
  });

/** A text in pieces that each fit a cell. */
export const inPieces = (text: string): string[] => text.match(PIECE) ?? [];

/** As many lines as the longest column needs. Each starts with `lead`. */
export const linesOf = (lead: Cell[], cells: Cell[][]): Lines =>
  Array.from({ length: Math.max(1, ...cells.map(({ length }) => length)) }, (_, line) => [
    ...lead,
    line + 1,
    ...cells.map((column) => column[line] ?? null),
  ]);
