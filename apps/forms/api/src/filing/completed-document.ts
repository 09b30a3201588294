import {
  fileIdsOf,
  heading,
  inEnglish,
  notingPhrases,
  type Block,
  type DocumentData,
  type Translate,
  type Values,
} from '@hearth/contracts';
import { formKinds, partsIn, type FormDefinition } from '@hearth/forms-contract';
import type { Home, HomeVisit } from '@hearth/server/access';
import { loadLookups } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { In } from 'typeorm';
import { clockIn, momentIn } from './clock';
import { formBlocks, pictureBlocks, typedLabels } from './document';
import type { CompletedForm, Note } from './entities';
import type { FormRules } from './rules';
import { peopleIn } from './subject';

type Turn = Pick<FormDefinition, 'fields' | 'parts'>;

interface Filed {
  reference: string;
  /** The reference of the form that was returned. */
  replaces?: string;
  answers: Values;
  date: string;
  home: Home;
  child?: { name: string; birthDate: string };
  memberName?: string;
  authorName: string;
  at: Date;
}

/** The files among some answers that a document names and does not show. */
export async function attachmentsIn(db: Db, { fields }: Turn, answers: Values) {
  const named = Object.entries(fields).filter(([, field]) => field.kind === 'files' && !field.only);
  const ids = fileIdsOf(Object.fromEntries(named), answers);
  return ids.length > 0 ? db.findBy(StoredFile, { id: In(ids) }) : [];
}

export async function answerBlocks(db: Db, turn: Turn, answers: Values, t = inEnglish) {
  const files = await attachmentsIn(db, turn, answers);
  return formBlocks(turn, answers, { lookups: await loadLookups(db), files, t });
}

/** A form as it is kept from when it is submitted. */
export async function documentOf(
  db: Db,
  form: FormDefinition,
  filed: Filed,
  t = inEnglish,
): Promise<DocumentData> {
  const { reference, replaces, answers, date, home, child, memberName = null } = filed;
  const facts = [
    { label: 'Home', value: `${home.name} (${home.number})` },
    { label: 'Submitted by', value: filed.authorName },
    { label: 'Submitted', value: momentIn(home.timeZone, filed.at, t) },
    ...(replaces ? [{ label: 'Replaces', value: replaces }] : []),
    ...(child
      ? [{ label: "Child's date of birth", value: t('{{date, day}}', { date: child.birthDate }) }]
      : []),
  ];
  const named = { ...answers, childName: child?.name ?? null, memberName };
  const [lookups, files] = [await loadLookups(db), await attachmentsIn(db, form, answers)];
  return {
    title: `${form.heading ?? formKinds[form.kind].heading} ${reference}`,
    subtitle: t('{{name}}, {{date, day}}', { name: child?.name ?? memberName ?? home.name, date }),
    blocks: formBlocks(
      { ...form, parts: partsIn(home.state, form) },
      named,
      { lookups, files, t },
      [{ kind: 'facts', facts }],
    ),
  };
}

function noteLabel(note: Note, timeZone: string, t: Translate) {
  const when = { name: note.authorName, ...clockIn(timeZone, note.createdAt) };
  if (note.revisionId)
    return t('Returned by {{name}}, {{date, day}}, {{time, time}} {{zone}}', when);
  if (note.answers) return t('Answered by {{name}}, {{date, day}}, {{time, time}} {{zone}}', when);
  return note.isReview
    ? t('Reviewed by {{name}}, {{date, day}}, {{time, time}} {{zone}}', when)
    : t('Addendum by {{name}}, {{date, day}}, {{time, time}} {{zone}}', when);
}

export function noteBlocks(note: Note, timeZone: string, t = inEnglish): Block[] {
  const label = noteLabel(note, timeZone, t);
  return [
    note.text ? { kind: 'text', label, text: note.text } : { kind: 'text', text: label },
    ...note.blocks,
    ...pictureBlocks(note.photoIds, t),
  ];
}

/** `replacedBy` is the reference of the form that was sent in its place. */
export function withNotes(
  { document }: CompletedForm,
  notes: Note[],
  timeZone: string,
  replacedBy?: string,
  t = inEnglish,
): DocumentData {
  const added = notes.flatMap((note) => noteBlocks(note, timeZone, t));
  if (replacedBy)
    added.push({ kind: 'facts', facts: [{ label: 'Replaced by', value: replacedBy }] });
  const blocks = added.length > 0 ? [heading(t('Added later')), ...added] : [];
  return { ...document, blocks: [...document.blocks, ...blocks] };
}

/**
 * For the screen. The kept document is English alone, so it is written again from the answers, and each of
 * its texts that comes out the same gets its phrase.
 */
export async function withPhrases(
  db: Db,
  rules: FormRules,
  visit: HomeVisit,
  form: CompletedForm,
  notes: Note[],
  flag: string | null,
) {
  const { home } = visit;
  const { answers, date, createdAt: at } = form;
  const { t, phrasesIn } = notingPhrases();
  const { child, member } = await peopleIn(db, visit, rules.form, answers);
  const names = { reference: '', memberName: member?.name, authorName: '' };
  await documentOf(db, rules.form, { ...names, answers, date, home, child, at }, t);

  if (flag) rules.flagOf?.(answers, t);
  const document = withNotes(form, notes, home.timeZone, undefined, t);
  return {
    ...document,
    phrases: phrasesIn([document, flag]),
    asTyped: [
      ...typedLabels(rules.form.fields),
      ...notes.map((note) => noteLabel(note, home.timeZone, t)),
    ],
  };
}
