import {
  addDays,
  dailyLogForm,
  formatDay,
  wasInHome,
  heading,
  type Block,
  type DocumentData,
  type LogRange,
} from '@hearth/contracts';
import { found, refuse, type Db, type HomeVisit } from '@hearth/server';
import { Between } from 'typeorm';
import { readContext } from '../filing/context';
import { answersEntity, CompletedForm } from '../filing/entities';
import { noteBlock, notesOf } from '../filing/read-forms';
import { referenceOf, type FormRules } from '../filing/rules';

const LONGEST_RANGE_DAYS = 366;

export const dailyLogs: FormRules = {
  form: dailyLogForm,
  entity: answersEntity(dailyLogForm),
  judge({ date, appointments }, { child }) {
    if (!wasInHome(child, String(date)))
      throw refuse('date', 'The child was not placed in this home on this day');
    return { summary: (appointments as string[]).join(', ') || null };
  },
};

export function logsIn(db: Db, { home }: HomeVisit, { child: childId, from, to }: LogRange) {
  if (to < from) throw refuse('to', 'This cannot be before the first day');
  if (to > addDays(from, LONGEST_RANGE_DAYS)) throw refuse('to', 'Choose at most a year at a time');
  return db.find(CompletedForm, {
    where: { providerId: home.id, childId, kind: 'daily-logs', date: Between(from, to) },
    order: { date: 'ASC', number: 'ASC' },
  });
}

const SAID_ONCE = ['Home', 'Child', "Child's date of birth", 'Date', 'Submitted by'];

/** A log without its headings, its empty answers, and what the first page already says. */
function briefly(block: Block): Block[] {
  if (block.kind === 'facts')
    return [
      {
        ...block,
        facts: block.facts.filter(
          ({ label, value }) => value && value !== 'Nothing entered' && !SAID_ONCE.includes(label),
        ),
      },
    ];
  return block.kind === 'text' && block.text ? [block] : [];
}

/** One home's logs of one child, for court. */
export async function logBook(db: Db, visit: HomeVisit, range: LogRange): Promise<DocumentData> {
  const { home } = visit;
  const child = found(
    (await readContext(db, home.id)).children.find(({ id }) => id === range.child),
  );
  const logs = await logsIn(db, visit, range);
  const notes = await notesOf(db, logs);
  const facts = [
    { label: 'Home', value: `${home.name} (${home.number})` },
    { label: "Child's date of birth", value: formatDay(child.birthDate) },
    { label: 'Logs in this time', value: String(logs.length) },
  ];
  return {
    title: 'Logs of daily events',
    subtitle: `${child.name}, ${formatDay(range.from)} to ${formatDay(range.to)}`,
    blocks: [
      { kind: 'facts', facts },
      ...logs.flatMap((log) => [
        heading(`${formatDay(log.date)} (${referenceOf(log)})`),
        ...log.document.blocks.flatMap(briefly),
        ...notes
          .filter(({ formId }) => formId === log.id)
          .map((note) => noteBlock(note, home.timeZone)),
      ]),
    ],
  };
}
