import type { MouseEvent } from 'react';

/** Props that drop the second click of a double click, which may come after the first has been answered. */
export const singleClicks = {
  onClickCapture(event: MouseEvent) {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  },
};

/** For a dialog, whose backdrop gets the second click of a double click on the button that opens it. */
export const closingOnce = (close: () => void) => (event: object) => {
  if (!('detail' in event) || Number(event.detail) < 2) close();
};
