import { PDFDocument, PDFHexString, PDFName, PDFString } from '@cantoo/pdf-lib';

/** What @signpdf looks for, to write the signed ranges in its place. */
const UNKNOWN = '**********';
const PRINTED = 4;
const SIGNED_AND_APPEND_ONLY = 3;

/** The PDF with an unseen signature field that has so many empty bytes (ISO 32000-1, 12.7.4.5 and 12.8.1). */
export async function withRoomToSign(pdf: Uint8Array, bytes: number): Promise<Uint8Array> {
  const document = await PDFDocument.load(pdf, { updateMetadata: false });
  const { context, catalog } = document;
  const page = document.getPage(0);
  const nowhere = [0, 0, 0, 0];
  const signature = context.obj({
    Type: 'Sig',
    Filter: 'Adobe.PPKLite',
    SubFilter: 'adbe.pkcs7.detached',
    ByteRange: [0, UNKNOWN, UNKNOWN, UNKNOWN],
    Contents: PDFHexString.of('00'.repeat(bytes)),
    Name: PDFString.of('Hearth'),
    Reason: PDFString.of('Sealed on completion'),
    M: PDFString.fromDate(new Date()),
  });
  const field = context.register(
    context.obj({
      Type: 'Annot',
      Subtype: 'Widget',
      FT: 'Sig',
      T: PDFString.of('Signature1'),
      V: context.register(signature),
      F: PRINTED,
      P: page.ref,
      Rect: nowhere,
      // Acrobat wants an appearance, with resources, even of a field that shows nothing.
      AP: { N: context.register(context.formXObject([], { BBox: nowhere, Resources: {} })) },
    }),
  );
  page.node.addAnnot(field);
  const form = catalog.getOrCreateAcroForm();
  form.addField(field);
  form.dict.set(PDFName.of('SigFlags'), context.obj(SIGNED_AND_APPEND_ONLY));
  return document.save({ useObjectStreams: false, updateFieldAppearances: false });
}
