import { fill, heading, isFamily, type Block, type DocumentData } from '@hearth/contracts';
import {
  formKinds,
  type FormKindName,
  type FormQuery,
  type FormRecord,
  type FormSummary,
} from '@hearth/forms-contract';
import { nameKnownTo, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  countedPage,
  derived,
  is,
  iso,
  isSet,
  NULL,
  offsetOf,
  onlyIf,
  pick,
  readAll,
  rowsOf,
  select,
  unionAll,
  type Db,
  type Table,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { openRequestOn } from '@hearth/server/requests';
import { sql } from 'kysely';
import { In } from 'typeorm';
import { momentIn } from './clock';
import { pictureBlocks } from './document';
import { isInSight, readDraft } from './drafts';
import { CompletedForm, Note, StoredDraft } from './entities';
import { hasReview, isReviewed } from './reviews';
import { referenceOf } from './rules';

/** Drafts first, then the newest. A home has hundreds of logs, so the index alone orders and counts them. */
export async function listForms(db: Db, kind: FormKindName, { home }: HomeVisit, query: FormQuery) {
  const [form, draft] = [rowsOf(CompletedForm), rowsOf(StoredDraft)];
  const wanted = (one: Table<{ providerId: string; kind: FormKindName; childId: string | null }>) =>
    and(
      is(one.providerId, home.id),
      is(one.kind, kind),
      query.child && is(one.childId, query.child),
    );
  const drafted = and(wanted(draft), isInSight(draft));
  const offset = offsetOf(query);
  const newest = select({
    ...pick(form, 'id', 'childId', 'number', 'date', 'time', 'summary', 'reviewAt'),
    entered: form.createdAt,
  })
    .from(form)
    .where(wanted(form))
    .orderBy(form.date, 'desc')
    .orderBy(form.createdAt, 'desc')
    .limit(offset + query.pageSize);
  const drafts = select({
    ...pick(draft, 'id', 'childId'),
    number: NULL,
    date: draft.date,
    time: NULL,
    summary: NULL,
    reviewAt: NULL,
    entered: draft.savedAt,
  })
    .from(draft)
    .where(drafted);
  const one = derived(unionAll(newest, drafts));
  const items: FormSummary[] = await readAll(
    db,
    select({
      ...pick(one, 'id', 'date', 'time', 'summary'),
      reference: sql<string | null>`${formKinds[kind].letter}::text || '-' || ${one.number}`,
      enteredAt: iso(one.entered),
      childName: nameKnownTo(home.id, one.childId),
      review: onlyIf(
        isSet(one.reviewAt),
        sql<'done' | 'waiting'>`CASE WHEN ${hasReview(one.id)} THEN 'done' ELSE 'waiting' END`,
      ),
      openRequestId: openRequestOn(one.id, home.id),
    })
      .from(one)
      .orderBy(isSet(one.number))
      .orderBy(one.date, 'desc')
      .orderBy(one.entered, 'desc')
      .limit(query.pageSize)
      .offset(offset),
  );
  return countedPage(
    db,
    unionAll(select().from(form).where(wanted(form)), select().from(draft).where(drafted)),
    items,
    query,
  );
}

export const getCompleted = async (db: Db, kind: FormKindName, { home }: HomeVisit, id: string) =>
  found(await db.findOneBy(CompletedForm, { id, kind, providerId: home.id }));

export const notesOf = (db: Db, forms: CompletedForm[]) =>
  db.find(Note, { where: { formId: In(forms.map(({ id }) => id)) }, order: { createdAt: 'ASC' } });

export const noteBlocks = (
  { isReview, authorName, createdAt, text, photoIds }: Note,
  timeZone: string,
): Block[] => [
  {
    kind: 'text',
    label: fill(isReview ? 'Reviewed by {{whoAndWhen}}' : 'Addendum by {{whoAndWhen}}', {
      whoAndWhen: `${authorName}, ${momentIn(timeZone, createdAt)}`,
    }),
    text,
  },
  ...pictureBlocks(photoIds),
];

export function withNotes(
  { document }: CompletedForm,
  notes: Note[],
  timeZone: string,
): DocumentData {
  const added =
    notes.length > 0
      ? [heading('Added later'), ...notes.flatMap((note) => noteBlocks(note, timeZone))]
      : [];
  return { ...document, blocks: [...document.blocks, ...added] };
}

export async function readForm(
  db: Db,
  kind: FormKindName,
  visit: HomeVisit,
  id: string,
): Promise<FormRecord> {
  const draft = await readDraft(db, kind, visit, id);
  if (draft) return { draft, completed: null };
  const form = await getCompleted(db, kind, visit, id);
  const notes = await notesOf(db, [form]);
  await audit(db, visit, {
    action: 'child.read',
    providerId: form.providerId,
    childId: form.childId,
    section: kind,
    subjectId: id,
  });
  return {
    draft: null,
    completed: {
      reference: referenceOf(form),
      document: withNotes(form, notes, visit.home.timeZone),
      amended: notes.length > 0,
      notes: notes.length,
      ownEntry: form.authorId === visit.caller.id,
      review: form.reviewAt && (isReviewed(notes) ? 'done' : 'waiting'),
      flag: isFamily(visit.caller) ? null : form.flag,
    },
  };
}
