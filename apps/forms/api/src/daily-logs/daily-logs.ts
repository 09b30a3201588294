import {
  addDays,
  formatDay,
  heading,
  WITHHELD,
  type Block,
  type DocumentData,
} from '@hearth/contracts';
import { dailyLogForm, wasInHome, type LogDaysQuery, type LogRange } from '@hearth/forms-contract';
import { reachesCase, type HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found, refuse } from '@hearth/server/http';
import { Between, IsNull, Not } from 'typeorm';
import { noteBlocks } from '../filing/completed-document';
import { readContext } from '../filing/context';
import { draftsWhere } from '../filing/draft-sight';
import { CompletedForm } from '../filing/entities';
import { notesOf } from '../filing/read-forms';
import { referenceOf, type FormRules } from '../filing/rules';
import { withheldAmong } from '../filing/sight';

const LONGEST_RANGE_DAYS = 366;

export const dailyLogs: FormRules = {
  form: dailyLogForm,
  judge({ date }, { child }) {
    if (!wasInHome(child, String(date)))
      throw refuse('date', 'The child was not placed in this home on this day');
    return {};
  },
};

function within({ home }: HomeVisit, { child: childId, from, to }: LogDaysQuery) {
  if (to < from) throw refuse('to', 'This cannot be before the first day');
  if (to > addDays(from, LONGEST_RANGE_DAYS)) throw refuse('to', 'Choose at most a year at a time');
  return {
    providerId: home.id,
    kind: dailyLogForm.kind,
    date: Between(from, to),
    ...(childId && { childId }),
  };
}

const order = { date: 'ASC', number: 'ASC' } as const;

/** The logs that some days have, and those that are begun. */
export async function logDays(db: Db, visit: HomeVisit, query: LogDaysQuery) {
  const where = within(visit, query);
  const select = { id: true, kind: true, number: true, date: true, childId: true };
  const logs = await db.find(CompletedForm, { select, where, order });
  return {
    items: logs
      .filter(({ childId }) => reachesCase(visit.reach, visit.home.id, childId))
      .map((log) => ({ ...log, reference: referenceOf(log) })),
    drafts: await draftsWhere(db, visit.reach, { childId: Not(IsNull()), ...where }),
  };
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
export async function logBook(db: Db, visit: HomeVisit, range: LogRange) {
  const { home } = visit;
  const child = found((await readContext(db, visit)).children.find(({ id }) => id === range.child));
  const logs = await db.find(CompletedForm, { where: within(visit, range), order });
  const notes = await notesOf(db, logs);
  const withheld = await withheldAmong(db, visit, logs);
  const blocksOf = (log: CompletedForm): Block[] =>
    withheld.includes(log.id)
      ? [{ kind: 'text', text: WITHHELD }]
      : [
          ...log.document.blocks.flatMap(briefly),
          ...notes
            .filter(({ formId }) => formId === log.id)
            .flatMap((note) => noteBlocks(note, home.timeZone)),
        ];
  const facts = [
    { label: 'Home', value: `${home.name} (${home.number})` },
    { label: "Child's date of birth", value: formatDay(child.birthDate) },
    { label: 'Logs in this time', value: String(logs.length) },
  ];
  const document: DocumentData = {
    title: 'Logs of daily events',
    subtitle: `${child.name}, ${formatDay(range.from)} to ${formatDay(range.to)}`,
    blocks: [
      { kind: 'facts', facts },
      ...logs.flatMap((log) => [
        heading(`${formatDay(log.date)} (${referenceOf(log)})`),
        ...blocksOf(log),
      ]),
    ],
  };
  return { name: 'Daily logs', about: [child.name, `${range.from} to ${range.to}`], document };
}
