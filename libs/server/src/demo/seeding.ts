import { Readable } from 'node:stream';
import { addDays, dateIn } from '@hearth/contracts';
import type { DataSource } from 'typeorm';
import { hearth } from '../access/visit';
import { is } from '../database/sql';
import { withScratchFile } from '../files/scratch-file';
import type { SectionTable } from '../sections/section-table';
import { forgetImports } from '../transfer/import-log';
import { importSection } from '../transfer/import-section';

/** By the demo's westernmost clock, so that no home finds the demo's "today" in its future. */
export const fromToday = (days: number) => addDays(dateIn('America/Denver'), days);

/** Of the homes that give the demo its past year. */
export const historyHomeNumber = (index: number) => String(900201 + index);

/** A number from 0 up to `range` that looks like chance, and is the same in every demo. */
export const spread = (seed: number, range: number) => (((seed + 1) * 7919) % 101) % range;

/** Imports the demo's files, in which a date is written {-30}: that many days from today. */
export async function seedSections(
  db: DataSource,
  tables: SectionTable[],
  files: Record<string, string>,
) {
  for (const table of tables) {
    const file = files[table.section.name]?.replace(/{(-?\d+)}/g, (_, days) => fromToday(+days));
    if (!file) continue;
    const { errors } = await withScratchFile([file], (source) =>
      // They are no news to anyone.
      importSection(db, { ...table, afterImport: undefined }, source, {
        actor: hearth,
        fileName: '',
      }),
    );
    if (errors.length > 0) throw new Error(`Bad demo data: ${JSON.stringify(errors)}`);
    // The demo's own records are not for undoing.
    await forgetImports(db.manager, ({ section }) => is(section, table.section.name));
  }
}

/** A one-page document for the demo, ready to upload. */
export async function samplePdf(title: string, paragraphs: string[]) {
  const { default: Document } = await import('pdfkit');
  const pdf = new Document({ size: 'A4', margin: 64, info: { Title: title } });
  pdf.fontSize(22).text(title).moveDown().fontSize(12);
  for (const paragraph of paragraphs) pdf.text(paragraph).moveDown();
  pdf.fillColor('#566363').text('A made-up document for the Hearth demo.').end();
  return { name: `${title}.pdf`, content: Readable.from(pdf) };
}
