import {
  heading,
  inEnglish,
  notingPhrases,
  type Block,
  type DocumentData,
  type Translate,
  type Values,
} from '@hearth/contracts';
import { formKinds, type FormDefinition } from '@hearth/forms-contract';
import type { Home, HomeVisit } from '@hearth/server/access';
import { loadLookups } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { clockIn, momentIn } from './clock';
import { readContext } from './context';
import { formBlocks, pictureBlocks, typedLabels } from './document';
import type { CompletedForm, Note } from './entities';
import type { FormRules } from './rules';

interface Filed {
  reference: string;
  values: Values;
  home: Home;
  child: { name: string; birthDate: string };
  memberName: string;
  authorName: string;
  at: Date;
}

/** A form as it is kept from when it is submitted. */
export async function documentOf(
  db: Db,
  form: FormDefinition,
  filed: Filed,
  t = inEnglish,
): Promise<DocumentData> {
  const { reference, values, home, child, memberName, authorName, at } = filed;
  const facts = [
    { label: 'Home', value: `${home.name} (${home.number})` },
    { label: 'Submitted by', value: authorName },
    { label: 'Submitted', value: momentIn(home.timeZone, at, t) },
    { label: "Child's date of birth", value: t('{{date, day}}', { date: child.birthDate }) },
  ];
  const named = { ...values, childName: child.name, memberName };
  return {
    title: `${formKinds[form.kind].heading} ${reference}`,
    subtitle: t('{{name}}, {{date, day}}', {
      name: child.name,
      date: String(values[form.dateField ?? '']),
    }),
    blocks: formBlocks(form, named, await loadLookups(db), { kind: 'facts', facts }, t),
  };
}

const noteLabel = (
  { isReview, authorName: name, createdAt }: Note,
  timeZone: string,
  t: Translate,
) =>
  t(
    isReview
      ? 'Reviewed by {{name}}, {{date, day}}, {{time, time}} {{zone}}'
      : 'Addendum by {{name}}, {{date, day}}, {{time, time}} {{zone}}',
    { name, ...clockIn(timeZone, createdAt) },
  );

export const noteBlocks = (note: Note, timeZone: string, t = inEnglish): Block[] => [
  { kind: 'text', label: noteLabel(note, timeZone, t), text: note.text },
  ...pictureBlocks(note.photoIds, t),
];

export function withNotes(
  { document }: CompletedForm,
  notes: Note[],
  timeZone: string,
  t = inEnglish,
): DocumentData {
  const added = notes.flatMap((note) => noteBlocks(note, timeZone, t));
  const blocks = added.length > 0 ? [heading('Added later'), ...added] : [];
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
  const { t, phrasesIn } = notingPhrases();
  const values = (await db.findOneByOrFail(rules.entity, { id: form.id })) as Values;
  const child = (await readContext(db, visit)).children.find(({ id }) => id === form.childId);
  const names = { reference: '', memberName: '', authorName: '' };
  if (child)
    await documentOf(db, rules.form, { ...names, values, home, child, at: form.createdAt }, t);
  if (flag) rules.flagOf?.(values, t);
  const document = withNotes(form, notes, home.timeZone, t);
  return {
    ...document,
    phrases: phrasesIn([document, flag]),
    asTyped: [
      ...typedLabels(rules.form.fields),
      ...notes.map((note) => noteLabel(note, home.timeZone, t)),
    ],
  };
}
