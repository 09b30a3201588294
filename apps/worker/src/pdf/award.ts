import type { Award } from '@hearth/server/outbox';
import type { CanvasElement, Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { emsOf } from './columns';
import { lettered } from './lettering';
import { colors, small } from './look';
import { tagged } from './structure';
import type { Wording } from './wording';

interface Look {
  x?: number;
  span?: number;
  color?: string;
  role?: string;
}

const GOLD = '#B08A3E';
const SIDE = 84;
const SEAL_RADIUS = 34;

function frame(width: number, height: number, color: string): CanvasElement[] {
  const border = (inset: number, lineWidth: number, lineColor: string): CanvasElement => ({
    type: 'rect',
    ...{ x: inset, y: inset, w: width - 2 * inset, h: height - 2 * inset, lineWidth, lineColor },
  });
  const corners = [38, width - 38].flatMap((x) =>
    [38, height - 38].map((y) => star(x, y, 4, 11, 3.5, GOLD)),
  );
  return [border(26, 7, color), border(38, 0.8, GOLD), ...corners];
}

function star(x: number, y: number, rays: number, outer: number, inner: number, color: string) {
  const points = Array.from({ length: 2 * rays }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / rays, index % 2 ? inner : outer];
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
  return { type: 'polyline', closePath: true, points, color } satisfies CanvasElement;
}

const seal = (x: number, y: number, color: string): CanvasElement[] => [
  star(x, y, 28, SEAL_RADIUS, SEAL_RADIUS - 4, GOLD),
  { type: 'ellipse', x, y, r1: 24, r2: 24, color },
  { type: 'ellipse', x, y, r1: 21, r2: 21, lineWidth: 0.6, lineColor: 'white' },
  star(x, y + 1, 5, 15, 6, 'white'),
];

/** A course's certificate: one page, to frame. */
export function awardPage(
  award: Award,
  agency: { name: string; color: string; logoId: string | null },
  [width, height]: readonly [number, number],
  wording: Wording,
): TDocumentDefinitions {
  const room = width - 2 * SIDE;
  /** Each text has a place of its own. A long one is set smaller, on one line or two. */
  const at = (top: number, text: string, size: number, look: Look = {}): Content => {
    const { x = SIDE, span = room, role = 'P', ...style } = look;
    const onOneLine = span / emsOf(text, 'Lora');
    const fontSize = Math.min(size, Math.max(onOneLine, Math.min(size * 0.6, onOneLine * 1.7)));
    return {
      columns: [
        tagged(role, { width: span, text: lettered(text, { family: 'Lora' }), fontSize, ...style }),
      ],
      absolutePosition: { x, y: top * height },
    };
  };
  const span = room / 2 - 2 * SEAL_RADIUS;
  const rule = (x: number, length: number, top: number): CanvasElement => ({
    type: 'line',
    ...{ x1: x, x2: x + length, y1: top * height, y2: top * height },
    ...{ lineWidth: 0.6, lineColor: GOLD },
  });
  const feet = [
    { x: SIDE, label: wording.date, value: award.date },
    { x: width - SIDE - span, label: wording.issuedBy, value: award.signer ?? agency.name },
  ];
  const muted = { color: colors.muted };
  const primary = { color: agency.color };
  return {
    pageMargins: 0,
    defaultStyle: { alignment: 'center', color: colors.text },
    background: {
      alignment: 'left',
      canvas: [
        ...frame(width, height, agency.color),
        ...seal(width / 2, 0.79 * height, agency.color),
        rule(width / 2 - 200, 400, 0.505),
        ...feet.map(({ x }) => rule(x, span, 0.81)),
      ],
    },
    content: [
      agency.logoId
        ? tagged(
            { type: 'Figure', alt: wording.logo },
            { image: agency.logoId, fit: [180, 40], absolutePosition: { x: 0, y: 0.095 * height } },
          )
        : [],
      at(agency.logoId ? 0.175 : 0.135, agency.name, 14, primary),
      at(0.22, award.title, 36, { ...primary, role: 'H1' }),
      at(0.35, wording.certifies, 13, muted),
      at(0.405, award.person, 38),
      at(0.53, wording.completed, 13, muted),
      at(0.575, award.course, 22, primary),
      at(0.655, award.credit, 13),
      ...feet.flatMap(({ x, label, value }) => [
        at(0.818, label, small.fontSize, { x, span, ...muted }),
        at(0.765, value, 13, { x, span }),
      ]),
      at(0.885, award.note, small.fontSize, muted),
    ],
  };
}
