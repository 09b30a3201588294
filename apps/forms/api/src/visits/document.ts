import {
  column,
  heading,
  inEnglish,
  joinNames,
  valueText,
  type Block,
  type DocumentData,
  type Translate,
  type Values,
} from '@hearth/contracts';
import {
  CONCERN,
  formKinds,
  noteForm,
  safetyCheckNames,
  sightingNames,
  visitRecords,
  visitStatuses,
  type VisitRecord,
} from '@hearth/forms-contract';
import type { Home } from '@hearth/server/access';
import { clockIn } from '../filing/clock';
import { kindOf, visitReference, type StoredVisit, type VisitStep } from './entities';

const { fields } = visitRecords;
type Name = keyof typeof fields;

export interface Written {
  stored: StoredVisit;
  home: Home;
  /** The children that it names. */
  children: { id: string; name: string }[];
  followUps: VisitRecord['followUps'];
  addenda: Pick<VisitStep, 'byName' | 'at' | 'note'>[];
}

const typedLabels = [
  ...(['present', 'concerns', 'narrative', 'followUps', 'addenda', 'voidReason'] as const).map(
    (name) => fields[name].label,
  ),
  noteForm.fields.narrative.label,
  noteForm.fields.others.label,
  noteForm.fields.followUps.fields.task.label,
];

/** The labels of what people typed. */
export const typedIn = (written: Written) => [
  ...typedLabels,
  ...addendaOf(written, inEnglish).map(({ label }) => label),
];

function followUpTable(followUps: Written['followUps'], t: Translate): Block {
  const { task, ownerId, dueDate } = noteForm.fields.followUps.fields;
  return {
    kind: 'table',
    columns: [
      column(task.label, 3),
      column(ownerId.label, 1.5),
      column(dueDate.label, 1),
      column('Done', 1),
    ],
    rows: followUps.map((one) => [
      one.task,
      one.owner,
      t('{{date, day}}', { date: one.dueDate }),
      one.doneOn ? t('{{date, day}}', { date: one.doneOn }) : t('Not yet'),
    ]),
  };
}

/** The checks by how they came out, the concerns first. */
const safetyBlocks = (stored: StoredVisit, t: Translate) =>
  [CONCERN, 'Not checked', 'In order'].flatMap((label): Block[] => {
    const names = safetyCheckNames.filter((name) => stored[name] === label);
    const entries = names.map((name) => fields[name].label);
    return names.length > 0
      ? [{ kind: 'text', label, text: t('{{entries, terms}}', { entries }) }]
      : [];
  });

/** The record has its addenda in one text, under English stamps. Each is told by itself, after what an import left there. */
function addendaOf({ stored, home, addenda }: Written, t: Translate) {
  let imported = stored.addenda ?? '';
  for (const { note } of addenda.toReversed()) {
    const entry = `:\n${note}`;
    const stampEnd = imported.lastIndexOf(entry);
    if (stampEnd < 0) continue;
    const stampStart = imported.lastIndexOf('\n', stampEnd) + 1;
    imported = imported.slice(0, stampStart) + imported.slice(stampEnd + entry.length);
  }
  return [
    { label: fields.addenda.label, text: imported.trim() },
    ...addenda.map(({ byName: name, at, note }) => ({
      label: t('Addendum by {{name}}, {{date, day}}, {{time, time}} {{zone}}', {
        name,
        ...clockIn(home.timeZone, at),
      }),
      text: note,
    })),
  ].filter(({ text }) => text);
}

/** What was left empty, as much of an imported one is, is left out. */
export function visitDocument(written: Written, t: Translate): DocumentData {
  const { stored, home, children, followUps } = written;
  const kind = kindOf(stored);
  const isNote = kind === 'case-notes';
  const labels: Partial<Record<Name, string>> = isNote
    ? { present: noteForm.fields.others.label, narrative: noteForm.fields.narrative.label }
    : {};
  const said = (...names: Name[]) =>
    names.flatMap((name) => {
      const value = valueText(name, fields[name], stored as unknown as Values, t);
      return value ? [{ label: labels[name] ?? fields[name].label, value }] : [];
    });
  const texts = (...names: Name[]) =>
    said(...names).map(({ label, value }): Block => ({ kind: 'text', label, text: value }));
  const facts = (list: { label: string; value: string }[]): Block[] =>
    list.length > 0 ? [{ kind: 'facts', facts: list }] : [];
  const part = (title: string, blocks: Block[]) =>
    blocks.length > 0 ? [heading(title), ...blocks] : [];
  const named = (...names: (typeof sightingNames)[number][] | ['about']) =>
    names.flatMap((name) => {
      const some = children.filter(({ id }) => stored[name].includes(id));
      const value = joinNames(some.map((child) => child.name));
      return value ? [{ label: fields[name].label, value }] : [];
    });
  const signed = said('signature', 'caregiverSignature').map(({ label, value }) => ({
    label,
    value: t('Signed by {{name}}', { name: value }),
  }));
  const status = stored.status && t('{{status, term}}', { status: visitStatuses[stored.status] });

  return {
    title: `${formKinds[kind].heading} ${visitReference(stored)}`,
    subtitle: t('{{name}}, {{date, day}}', { name: home.name, date: stored.date }),
    blocks: [
      ...texts('voidReason'),
      ...facts([
        { label: 'Home', value: `${home.name} (${home.number})` },
        ...said(...(isNote ? (['contact'] as const) : []), 'date', 'minutes', 'place', 'notice'),
        ...said('present'),
        ...named('about'),
        ...said('worker'),
        ...(stored.approvedBy || !status
          ? said('approvedBy')
          : [{ label: 'Status', value: status }]),
      ]),
      ...part('Children', facts(named(...sightingNames))),
      ...part('Safety', [...safetyBlocks(stored, t), ...texts('concerns')]),
      ...(isNote ? texts('narrative') : part('The visit', texts('narrative'))),
      ...(followUps.length > 0
        ? part(fields.followUps.label, [followUpTable(followUps, t)])
        : texts('followUps')),
      ...part('Signatures', facts(signed)),
      ...part(
        'Added later',
        addendaOf(written, t).map((one) => ({ kind: 'text', ...one })),
      ),
    ],
  };
}
