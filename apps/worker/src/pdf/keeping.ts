import type { Content } from 'pdfmake/interfaces';

/**
 * A heading that goes to the next page unless `room` points are left under it. pdfmake's own
 * `pageBreakBefore` would lay the whole document out again for each heading that it moves.
 */
export const withRoomBelow = (heading: Content, room = 60): Content => ({
  stack: [
    {
      stack: [heading, { canvas: [{ type: 'rect', x: 0, y: 0, w: 0, h: room, strokeOpacity: 0 }] }],
      unbreakable: true,
    },
    { canvas: [], marginTop: -room },
  ],
});
