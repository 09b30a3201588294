import type { ImportError, ImportQuestion } from '@hearth/contracts';
import type { Db } from '../database/database';
import type { Remark } from '../sections/ledger';
import type { SectionTable } from '../sections/section-table';
import { temporaryTable } from './batches';
import { columnsOf } from './columns';
import type { FileColumn } from './file-table';

const LISTED_REMARKS = 500;

/** What is wrong with a line, and in which property. */
export interface Fault {
  field: string;
  message: string;
  question?: ImportQuestion;
}

/** A message may quote a cell, and PostgreSQL takes neither a NUL nor half an emoji. */
const storable = (text: string) => text.replace(/[\0\p{Cs}]/gu, '\uFFFD');

/** Collects what is wrong with a file's lines, in the table `line_faults`, and the first remarks on them. */
export async function openFindings(tx: Db, table: SectionTable, columns: FileColumn[]) {
  const titles = new Map([
    ...columnsOf(table).map(({ property, header }) => [property, header] as const),
    ...columns.map(({ property, title }) => [property, title] as const),
  ]);
  const store = await temporaryTable(
    tx,
    { name: 'line_faults' },
    'number integer, line integer, title text, message text, question text',
  );
  const pending: object[] = [];
  const remarks: Remark[] = [];
  let [faults, unlisted] = [0, 0];

  function add({ line, column, message, question }: ImportError): void {
    const texts = { title: storable(column), message: storable(message) };
    pending.push({ number: ++faults, line, question, ...texts });
  }
  return {
    add,
    complain(line: number, { field, ...fault }: Fault): void {
      add({ line, column: titles.get(field) ?? field, ...fault });
    },
    remark(remark: Remark): void {
      if (remarks.length < LISTED_REMARKS) remarks.push(remark);
      else unlisted++;
    },
    /** Call it after each batch. */
    flush: () => store(pending.splice(0)),
    any: () => faults > 0,
    notices: () => [
      ...remarks
        .toSorted((a, b) => a.line - b.line)
        .map(({ line, text }) => `Line ${line}: ${text}`),
      ...(unlisted > 0 ? [`${unlisted} more remarks are not shown.`] : []),
    ],
  };
}

export type Findings = Awaited<ReturnType<typeof openFindings>>;
