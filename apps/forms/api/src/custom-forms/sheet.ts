import { clockAt, type Fields, type SheetFormat, type Values } from '@hearth/contracts';
import { compile, fates, standings } from '@hearth/forms-contract';
import { publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import { known, nameKnownTo, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  coalesce,
  is,
  joinedOn,
  listWhere,
  lookUp,
  not,
  pick,
  rowsOf,
  select,
  type Db,
  type RowFrom,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { batchesOf, linesDownload, type Lines } from '@hearth/server/transfer';
import { StoredDefinition } from '../builder/entities';
import { CompletedForm, Note } from '../filing/entities';
import { lastDecision, standingOf } from '../filing/reviews';
import { referenceOf } from '../filing/rules';
import { builtInSight, isWithheld } from '../filing/sight';
import { fateOf } from '../licensing/fate';
import { answerCells, answerColumns, inPieces, linesOf, type AnswerColumn } from './sheet-lines';

/** Few enough that other requests get their turn between two batches. */
const BATCH = 200;

const LEAD = [
  ...['Reference', 'Provider number', 'Home', 'About', 'Date'],
  ...['Submitted', 'Submitted by', 'Version', 'Status', 'Line'],
];

function sentForms(visit: Visit, designId: string) {
  const [form, home, note] = [rowsOf(CompletedForm), rowsOf(publishedHomes), rowsOf(Note)];
  return select({
    ...pick(form, 'kind', 'number', 'version', 'date', 'createdAt', 'answers'),
    ...pick(home, 'name', 'timeZone'),
    homeNumber: home.number,
    about: coalesce(
      nameKnownTo(form.providerId, form.childId),
      lookUp(publishedMembers, 'name', form.memberId),
    ),
    author: lookUp(known.actors.answer, 'name', form.authorId),
    standing: standingOf(form),
    fate: fateOf(visit, form.providerId, form.id),
    notes: listWhere(
      pick(note, 'isReview', 'authorName', 'text', 'answers'),
      note,
      is(note.formId, form.id),
      note.createdAt,
    ),
  })
    .from(form)
    .innerJoin(home, joinedOn(is(home.id, form.providerId)))
    .where(
      and(is(form.designId, designId), builtInSight(visit, form), not(isWithheld(visit, form))),
    )
    .orderBy(form.number);
}

function formLines(form: RowFrom<typeof sentForms>, columns: AnswerColumn[], fields: Fields) {
  const { date, time } = clockAt(form.timeZone, form.createdAt);
  const answers: Values = {
    ...form.answers,
    ...lastDecision(form.notes)?.answers,
  };
  const added = form.notes.flatMap(({ authorName, text }) =>
    text ? inPieces(`${authorName}: ${text}`) : [],
  );
  return linesOf(
    [
      ...[referenceOf(form), form.homeNumber, form.name, form.about, form.date],
      ...[`${date} ${time}`, form.author, form.version],
      (form.fate && fates[form.fate]) ?? (form.standing ? standings[form.standing] : 'Completed'),
    ],
    [...answerCells(columns, fields, answers), added],
  );
}

async function sheetOf(tx: Db, visit: Visit, designId: string) {
  const versions = await tx.find(StoredDefinition, {
    where: { designId },
    order: { number: 'DESC' },
  });
  const { title } = found(versions[0]).definition;
  const fieldsOf = new Map(
    versions.map(({ number, definition }) => {
      const { fields, second } = compile(definition);
      return [number, { ...fields, ...second?.fields }];
    }),
  );
  const columns = answerColumns([...fieldsOf.values()]);
  const numeric = [
    ...LEAD.map((header) => header === 'Version' || header === 'Line'),
    ...columns.map((column) => column.numeric),
    false,
  ];
  async function* lines(): AsyncGenerator<Lines> {
    yield [[...LEAD, ...columns.map(({ header }) => header), 'Added later']];
    for await (const forms of batchesOf(tx, sentForms(visit, designId), BATCH))
      yield forms.flatMap((form) => formLines(form, columns, fieldsOf.get(form.version) ?? {}));
  }
  return { name: title.en, numeric, lines: lines() };
}

/** Every answer to one of the agency's forms that the caller reaches, as of one moment. */
export function answersDownload(
  db: Db,
  visit: Visit,
  designId: string,
  format: SheetFormat,
  gone: AbortSignal,
) {
  return db.transaction('REPEATABLE READ', async (tx) => {
    const { name, numeric, lines } = await sheetOf(tx, visit, designId);
    await audit(tx, visit, { action: 'form.export', section: 'custom-forms', subjectId: designId });
    return linesDownload(name, format, numeric, lines, gone);
  });
}
