import { fill, heading, isFamily, type Block, type DocumentData } from '@hearth/contracts';
import {
  formKinds,
  type FormKindName,
  type FormQuery,
  type FormRecord,
  type FormSummary,
} from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { countedPage, iso, offsetOf, type Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { openRequestOn } from '@hearth/server/requests';
import { In } from 'typeorm';
import { momentIn } from './clock';
import { pictureBlocks } from './document';
import { IN_SIGHT, readDraft } from './drafts';
import { CompletedForm, Note } from './entities';
import { isReviewed, REVIEWED } from './reviews';
import { referenceOf } from './rules';

/** Drafts first, then the newest. A home has hundreds of logs, so the index alone orders and counts them. */
export async function listForms(db: Db, kind: FormKindName, { home }: HomeVisit, query: FormQuery) {
  const wanted = 'provider_id = $1 AND kind = $2 AND ($3::uuid IS NULL OR child_id = $3)';
  const drafts = `forms.drafts d WHERE ${wanted} AND ${IN_SIGHT}`;
  const parameters = [home.id, kind, query.child];
  const offset = offsetOf(query);
  const items = await db.query<FormSummary[]>(
    `SELECT f.id, $4::text || '-' || number AS reference, f.date, time, summary, ${iso('entered')} AS "enteredAt",
       (SELECT name FROM children.published_known_children WHERE id = f.child_id AND provider_id = $1) AS "childName",
       CASE WHEN review_at IS NULL THEN NULL WHEN ${REVIEWED} THEN 'done' ELSE 'waiting' END AS review,
       ${openRequestOn('f.id', '$1')}
     FROM (
       (SELECT id, child_id, number, date, time, summary, review_at, created_at AS entered FROM forms.forms
        WHERE ${wanted} ORDER BY date DESC, created_at DESC LIMIT ${offset + query.pageSize})
       UNION ALL SELECT id, child_id, NULL, date, NULL, NULL, NULL, saved_at FROM ${drafts}
     ) f
     ORDER BY number IS NOT NULL, f.date DESC, entered DESC LIMIT ${query.pageSize} OFFSET ${offset}`,
    [...parameters, formKinds[kind].letter],
  );
  const select = `SELECT FROM forms.forms WHERE ${wanted} UNION ALL SELECT FROM ${drafts}`;
  return countedPage(db, { select, parameters }, items, query);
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
