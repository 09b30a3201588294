import { refuseFile } from '../http/problem';
import { fold } from '../sections/spelling';
import type { Recognizer, Sheet } from './sheet';

/** Each sheet's line near the top with the most of our column names, the best first. */
const candidates = (sheets: Sheet[], recognized: Recognizer) =>
  sheets
    .flatMap((sheet) =>
      sheet.top
        .map((header, position) => ({ sheet, header, position, score: recognized(header.cells) }))
        .toSorted((a, b) => b.score - a.score)
        .slice(0, 1),
    )
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score);

/** Finds the header on a visible sheet: the one named after the section, or else the one that fits best. */
export function findHeader(sheets: Sheet[], sectionName: string, recognized: Recognizer) {
  const visible = sheets.filter(({ hidden }) => !hidden?.sheet);
  const named = visible.filter((sheet) => fold(sheet.name ?? '') === fold(sectionName));
  const [best, next] = candidates(named.length > 0 ? named : visible, recognized);
  if (best && next?.score === best.score) {
    throw refuseFile(
      `The sheets "${best.sheet.name}" and "${next.sheet.name}" both fit. Name the right one "${sectionName}".`,
    );
  }
  const [unseen] = best
    ? []
    : candidates(
        sheets.filter(({ hidden }) => hidden?.sheet),
        recognized,
      );
  if (unseen)
    throw refuseFile(
      `Only the hidden sheet "${unseen.sheet.name}" fits. Unhide it, if it is the right one.`,
    );
  return best;
}
