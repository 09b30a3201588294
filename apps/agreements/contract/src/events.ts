import { defineEvent } from '@hearth/contracts';

/** Set for when the next reminder is due. */
export const agreementUnsigned = defineEvent<{ agreementId: string; round: number }>(
  'agreement.unsigned',
  ['agreements'],
);

/** The worker raises it. */
export const pdfSealed = defineEvent<{ subjectId: string; fileId: string; sha256: string }>(
  'pdf.sealed',
  ['agreements'],
);
