// Two dozen more made-up children, who came, moved and went home during the past year.
import { historyHomeNumber, seedSections, spread } from '@hearth/server/demo';
import type { DataSource } from 'typeorm';
import { tables } from '../tables';

const names =
  `Abel Arden, Bria Bellamy, Cal Corwin, Dina Dunmore, Eli Everly, Faye Farrow, Gus Garnett, Hana Holloway,
  Ivo Ingram, Juno Jessup, Kai Kendrick, Lia Larkin, Milo Marsh, Nia Norwood, Otis Oakes, Pearl Penrose, Quinn Quill,
  Rory Radley, Sage Sutter, Tess Tolland, Uri Upton, Vera Voss, Wyn Winslow, Xia Yardley`.split(
    /,\s+/,
  );

const counties = ['Sedgwick', 'Butler', 'Shawnee', 'Riley'];
const homeOf = (index: number) => historyHomeNumber(index % 13);

function storyOf(name: string, index: number) {
  const number = `C-${3001 + index}`;
  const came = -400 + 16 * index;
  const turned = came + 70 + spread(index, 60);
  const [moves, goesHome] = [index % 3 === 0 && turned < -45, index % 6 === 1 && turned < 0];
  const stay = (home: string, from: number, to = '') =>
    `${number}|Primary|${home}|Basic 1|27.00|{${from}}|${to}`;
  const born = -1200 - 40 * spread(index, 100);
  return {
    child: `${number}|${name}|{${born}}|KS|${counties[index % 4]}|Basic 1|${goesHome ? `{${turned}}` : ''}`,
    stays: [
      stay(homeOf(index), came, moves || goesHome ? `{${turned}}` : ''),
      // Every other one waits some weeks for the next home.
      ...(moves ? [stay(homeOf(index + 5), turned + (index % 2) * 25)] : []),
    ],
  };
}

export function seedChildHistory(db: DataSource) {
  const stories = names.map(storyOf);
  return seedSections(db, tables, {
    children: [
      'number|name|birthDate|state|county|levelOfCare|endDate',
      ...stories.map(({ child }) => child),
    ].join('\n'),
    placements: [
      'clientId|kind|providerNumber|levelOfCare|rate|beginDate|endDate',
      ...stories.flatMap(({ stays }) => stays),
    ].join('\n'),
  });
}
