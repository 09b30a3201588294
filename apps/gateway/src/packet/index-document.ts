import {
  column,
  formatDay,
  heading,
  inEnglish,
  packetParts,
  partWords,
  type Block,
  type DocumentData,
  type PacketEntry,
  type PacketPartRead,
  type PacketPeriod,
  type Phrase,
} from '@hearth/contracts';
import type { Home } from '@hearth/server/access';

/** Of each home, on the first page of a packet of several. */
const GAPS_SHOWN = 50;

type Row = (string | null)[];

/** A file's name in its part's folder, or why it is not there. */
export type Filed = { name: string } | { lost: string };

export interface FiledPart extends Omit<PacketPartRead, 'entries'> {
  folder: string;
  entries: (PacketEntry & { filed: Filed[] })[];
}

export interface Cover extends PacketPeriod {
  by: string;
  on: string;
}

export const said = (phrase?: Phrase) => (phrase ? inEnglish(phrase.text, phrase.values) : null);
const nameOf = ({ name, number }: Home) => `${name} (${number})`;

function lostOf({ name, state, entries }: FiledPart): Row[] {
  const { title } = packetParts[name];
  if (state !== 'read') return [[title, partWords[state].text, null]];
  return entries.flatMap((entry) =>
    entry.filed.flatMap((file) => ('lost' in file ? [[title, said(entry.title), file.lost]] : [])),
  );
}

/** What the packet lacks comes before what the home does. */
const gapsOf = (parts: FiledPart[]): Row[] => [
  ...parts.flatMap(lostOf),
  ...parts.flatMap(({ name, missing }) =>
    missing.map((gap) => [packetParts[name].title, said(gap.title), said(gap.detail)]),
  ),
];

const gapsBlock = (rows: Row[]): Block =>
  rows.length > 0
    ? {
        kind: 'table',
        columns: [column('Part', 1), column('What', 3), column('Details', 3.3)],
        rows,
      }
    : { kind: 'text', text: 'Nothing was found to be missing.' };

function contentsOf({ state, entries, folder }: FiledPart): Block[] {
  if (state !== 'read') return [{ kind: 'text', text: partWords[state].text }];
  if (entries.length === 0) return [{ kind: 'text', text: 'None in this period.' }];
  const hasFiles = entries.some(({ filed }) => filed.length > 0);
  return [
    {
      kind: 'table',
      columns: [
        column('Date', 1.1),
        column('What', hasFiles ? 3 : 6),
        ...(hasFiles ? [column(`In “${folder}”`, 3)] : []),
      ],
      rows: entries.map(({ date, title, detail, filed }) => [
        date && formatDay(date),
        [said(title), said(detail)].filter(Boolean).join('\n'),
        ...(hasFiles
          ? [filed.map((file) => ('lost' in file ? file.lost : file.name)).join('\n') || null]
          : []),
      ]),
    },
  ];
}

const documentOf = (of: string, { from, to, by, on }: Cover, blocks: Block[]): DocumentData => ({
  title: 'Audit packet',
  subtitle: `${of}, ${formatDay(from)} to ${formatDay(to)}. Made for ${by} on ${formatDay(on)}.`,
  blocks: [heading('What is missing'), ...blocks],
});

const indexHeading: Block = { kind: 'heading', text: 'Index', newPage: true };

export const homeIndex = (home: Home, parts: FiledPart[], cover: Cover) =>
  documentOf(nameOf(home), cover, [
    gapsBlock(gapsOf(parts)),
    indexHeading,
    ...parts.flatMap((part) => [heading(packetParts[part.name].title), ...contentsOf(part)]),
  ]);

/** All that a packet of several homes keeps of one once it is written. */
export function summaryOf(home: Home, folder: string, parts: FiledPart[]) {
  const gaps = gapsOf(parts);
  const more = gaps.length - GAPS_SHOWN;
  const counts = parts.map(({ name, state, entries }) => {
    const count = { read: entries.length, 'left-out': 'left out', unavailable: 'missing' }[state];
    return `${packetParts[name].title}: ${count}`;
  });
  return {
    name: nameOf(home),
    gaps: [
      ...gaps.slice(0, GAPS_SHOWN),
      ...(more > 0 ? [[null, `${more} more, in this home's own index`, null]] : []),
    ],
    row: [folder, counts.join('. '), String(gaps.length)],
  };
}

export const indexOfHomes = (homes: ReturnType<typeof summaryOf>[], cover: Cover) =>
  documentOf(`${homes.length} homes`, cover, [
    ...homes.flatMap(({ name, gaps }) => [heading(name), gapsBlock(gaps)]),
    indexHeading,
    { kind: 'text', text: 'Each folder has an index of its own, which names every file.' },
    {
      kind: 'table',
      columns: [column('Folder', 2.2), column('Records', 4), column('Missing', 0.8, true)],
      rows: homes.map(({ row }) => row),
    },
  ]);

/** For when no PDF can be drawn. */
export function asText({ title, subtitle, blocks }: DocumentData) {
  const lines = blocks.flatMap((block) => {
    if (block.kind === 'table')
      return block.rows.map((row) => row.filter(Boolean).join(' | ').replaceAll('\n', '; '));
    return 'text' in block ? [...(block.kind === 'heading' ? [''] : []), block.text] : [];
  });
  return [title, subtitle, ...lines, ''].join('\r\n');
}
