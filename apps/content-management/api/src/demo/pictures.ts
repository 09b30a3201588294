import { Readable } from 'node:stream';

const disc = (x: number, y: number, r: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
const box = (x: number, y: number, width: number, height: number, fill: string, round = 8) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${fill}"/>`;
const shape = (path: string, fill: string) => `<path d="${path}" fill="${fill}"/>`;

const GROUND = 440;
const [teal, rust, gold, cream, bark] = ['#0F5C5A', '#C4623F', '#F2B84B', '#FFF8EC', '#6B4A32'];

const tree = (x: number) =>
  box(x - 9, GROUND - 110, 18, 120, bark) +
  disc(x, GROUND - 150, 66, '#4E8B63') +
  disc(x + 42, GROUND - 118, 42, '#5F9C72');

const person = (x: number, height: number, clothes: string, skin: string) =>
  box(x - height * 0.17, GROUND + 30 - height * 0.72, height * 0.34, height * 0.72, clothes, 26) +
  disc(x, GROUND + 30 - height * 0.87, height * 0.125, skin);

const house = (x: number) =>
  box(x, GROUND - 150, 240, 160, cream) +
  shape(`M${x - 26} ${GROUND - 144}l146-112 146 112z`, rust) +
  box(x + 96, GROUND - 84, 50, 94, teal) +
  [26, 170].map((left) => box(x + left, GROUND - 110, 44, 44, gold)).join('');

const sunflower = (x: number, y: number) =>
  box(x - 5, y, 10, GROUND + 60 - y, '#3F7A55') +
  Array.from({ length: 12 }, (_, petal) => (petal * Math.PI) / 6)
    .map((angle) => disc(x + 48 * Math.cos(angle), y + 48 * Math.sin(angle), 18, gold))
    .join('') +
  disc(x, y, 38, bark);

const books = [teal, rust, gold, '#5B7DB1']
  .map((color, level) => box(360 + (level % 2) * 24, GROUND - 30 - level * 52, 240, 48, color))
  .join('');

const scenes = {
  home: ['#CFE6E4', house(360) + tree(220) + tree(730)],
  family: [
    '#FBE3C4',
    tree(190) +
      person(380, 250, teal, '#8A5A3C') +
      person(465, 150, gold, '#C68E62') +
      person(535, 120, '#5B7DB1', '#C68E62') +
      person(620, 235, rust, '#E3B38C'),
  ],
  grandparent: [
    '#E7DDF0',
    house(130) + person(530, 230, '#7A5C99', '#E3B38C') + person(615, 135, gold, '#E3B38C'),
  ],
  sunflowers: ['#D6E9F5', sunflower(310, 260) + sunflower(480, 190) + sunflower(650, 280)],
  books: ['#FDF0D5', books + disc(490, GROUND - 220, 34, '#B8352B')],
} as const;
export type Scene = keyof typeof scenes;

export const sceneDescriptions: Record<Scene, string> = {
  home: 'A drawing of a house between two trees',
  family: 'A drawing of two adults and two children',
  grandparent: 'A drawing of a grandparent and a child outside their house',
  sunflowers: 'A drawing of three sunflowers',
  books: 'A drawing of an apple on a stack of books',
};

/** A picture of plain shapes, ready to upload. */
export async function drawScene(scene: Scene) {
  const [sky, figures] = scenes[scene];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="960" height="540">
    ${box(0, 0, 960, 540, sky, 0)}${disc(820, 110, 56, cream)}
    ${shape('M0 380q240-90 480-10t480-30v200H0z', '#A9CBA4')}
    ${shape('M0 450q480-60 960 0v90H0z', '#86B58A')}${figures}</svg>`;
  const { default: sharp } = await import('sharp');
  const picture = await sharp(Buffer.from(svg)).png().toBuffer();
  return { name: `${scene}.png`, content: Readable.from([picture]) };
}
