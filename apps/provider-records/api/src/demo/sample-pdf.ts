import { Readable } from 'node:stream';

/** A one-page document for the demo, ready to upload. */
export async function samplePdf(title: string, paragraphs: string[]) {
  const { default: Document } = await import('pdfkit');
  const pdf = new Document({ size: 'A4', margin: 64, info: { Title: title } });
  pdf.fontSize(22).text(title).moveDown().fontSize(12);
  for (const paragraph of paragraphs) pdf.text(paragraph).moveDown();
  pdf.fillColor('#566363').text('A made-up document for the Hearth demo.').end();
  return { name: `${title}.pdf`, content: Readable.from(pdf) };
}
