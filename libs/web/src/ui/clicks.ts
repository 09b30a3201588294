import type { MouseEvent } from 'react';

/** A browser counts quick taps on one spot as a double click, even with a correction between them. */
let corrected = false;
globalThis.addEventListener?.('input', () => (corrected = true), true);

/** Props that drop the second click of a double click, which may come after the first has been answered. */
export const singleClicks = {
  onClickCapture(event: MouseEvent) {
    const isRepeat = event.detail > 1 && !corrected;
    corrected = false;
    if (!isRepeat) return;
    event.preventDefault();
    event.stopPropagation();
  },
};

/** For a dialog, whose backdrop gets the second click of a double click on the button that opens it. */
export const closingOnce = (close: () => void) => (event: object) => {
  if (!('detail' in event) || Number(event.detail) < 2) close();
};
