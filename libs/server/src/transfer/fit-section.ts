import type { FileHandle } from 'node:fs/promises';
import type { Section } from '@hearth/contracts';
import { refuseFile } from '../http/problem';
import { Question } from '../platform/question';
import { ownerOf } from '../sections/owners';
import type { SectionTable } from '../sections/section-table';
import { columnFinder, columnsOf, RECORD_ID, RECORD_VERSION, type Layout } from './columns';
import type { FileTable } from './file-table';
import { readSheets } from './read-table';

export const importable = new Question<Section[]>('Which sections can a file be loaded into?');

function layoutOf(section: Section): Layout {
  const owner = ownerOf(section);
  return { section, owner, ownerKey: owner.root === section.name ? 'id' : owner.key };
}

/** The titles of a header that a section reads. None, unless they name a home or a child as it does. */
function titlesRead(layout: Layout, titles: string[]): string[] {
  const columnNamed = columnFinder(columnsOf(layout));
  const propertyOf = (title: string) => columnNamed(title)?.property ?? RECORD_ID;
  const number = layout.ownerKey === 'id' ? 'number' : layout.owner.column;
  // Any section has the columns of a row's id and version.
  const read = titles.filter((title) => ![RECORD_ID, RECORD_VERSION].includes(propertyOf(title)));
  return read.some((title) => propertyOf(title) === number) ? read : [];
}

/** One missing column of the key is an oversight. Without two, a list of medications is no list of doses. */
function hasMostOfKey(section: Section, titles: string[]) {
  const present = titles
    .map(columnFinder(columnsOf(layoutOf(section))))
    .map((one) => one?.property ?? '');
  return lackingKey(section, present).filter((name) => section.fields[name]?.required).length < 2;
}

const fitsOf = (titles: string[]) =>
  importable.answer
    .filter((section) => hasMostOfKey(section, titles))
    .map((section) => ({
      name: section.name,
      read: titlesRead(layoutOf(section), titles),
    }));

function bestOf(fits: ReturnType<typeof fitsOf>) {
  // A number alone says nothing.
  const most = Math.max(2, ...fits.map(({ read }) => read.length));
  return fits.filter(({ read }) => read.length === most);
}

/** The sections that read the most columns of a header on any visible sheet. */
export async function suggestSections(source: FileHandle): Promise<string[]> {
  const known = columnFinder(importable.answer.map(layoutOf).flatMap(columnsOf));
  const sheets = await readSheets(source, (cells) => new Set(cells.filter(known)).size);
  const fits = sheets
    .filter(({ hidden }) => !hidden?.sheet)
    .flatMap(({ top }) => bestOf(top.flatMap(({ cells }) => fitsOf(cells.filter(known)))));
  return [...new Set(fits.map(({ name }) => name))];
}

/** The fields of the key that a file has no column for. A stay has either a home or a place, and a row one of its links. */
export function lackingKey({ key, fields }: Section, present: string[]) {
  const links = key.filter((name) => fields[name]?.kind === 'row');
  const given = [
    ...present,
    ...(present.includes('placeName') ? ['providerId'] : []),
    ...(links.some((name) => present.includes(name)) ? links : []),
  ];
  return key.filter((name) => !given.includes(name));
}

/**
 * The column without which no line of the file can be told from another record. Record ids make up for
 * an optional one, and many rows have no begin date or note at all: those are judged line by line.
 */
function neededColumn(table: SectionTable, present: string[]) {
  const lacking = lackingKey(table.section, present);
  const byLine = Boolean(table.ledger) || present.includes(RECORD_ID);
  return columnsOf(table).find(({ property, field }) =>
    property === table.owner.column
      ? !present.includes(property)
      : lacking.includes(property) && (field.required || !(byLine || property === 'beginDate')),
  );
}

/** Refuses a file that lacks a column of the key, or of which another section reads all that this one does, and more. */
export function refuseMisfit(table: SectionTable, { header, columns }: FileTable): void {
  const { name } = table.section;
  const own = titlesRead(table, header.cells);
  const better = bestOf(
    fitsOf(header.cells).filter(
      ({ read }) => read.length > own.length && own.every((title) => read.includes(title)),
    ),
  );
  const others = better.map((fit) => fit.name).join(' or ');
  const needed = neededColumn(
    table,
    columns.map(({ property }) => property),
  );
  if (needed) {
    const advice = others
      ? `Its columns fit ${others}.`
      : needed.field.required
        ? `Is this a file of ${name}?`
        : 'It tells one record from another. Add it, and leave it empty where a row has none.';
    throw refuseFile(
      `The header on line ${header.number} has no column "${needed.header}" (${needed.field.label}). ${advice}`,
    );
  }
  const foreign = better[0]?.read.filter((title) => !own.includes(title));
  if (foreign) {
    throw refuseFile(
      `This file fits ${others} better than ${name}, which has no column "${foreign.join('" or "')}". Import it there or, if it is a file of ${name}, remove ${foreign.length > 1 ? 'those columns' : 'that column'}.`,
    );
  }
}
