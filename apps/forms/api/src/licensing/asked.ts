// Which item of the licensing checklist a form is for, and what it starts from.
import { fileIdsOf } from '@hearth/contracts';
import { compile, type Asked, type Built } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import {
  and,
  derived,
  every,
  is,
  lookUp,
  or,
  pick,
  readAll,
  readFirst,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { sql } from 'kysely';
import { In } from 'typeorm';
import { StoredDefinition } from '../builder/entities';
import { draftInReach, isDraftOpenTo } from '../filing/draft-sight';
import { CompletedForm, StoredDraft } from '../filing/entities';
import { builtInSight } from '../filing/sight';
import { formItemsOf, type AskedItem } from './form-items';

/** The item of this person, vehicle or pet, or else the home's. A form about a child meets none. */
export async function itemMetBy(
  db: Db,
  visit: HomeVisit,
  { designId, definition }: Built,
  subjectId: string | null,
) {
  if (definition.about === 'child') return undefined;
  const item = derived(formItemsOf(visit));
  return readFirst(
    db,
    select(every(item))
      .from(item)
      .where(
        and(
          is(item.designId, designId),
          or(is(item.subjectId, subjectId), is(item.subjectId, visit.home.id)),
        ),
      )
      .orderBy(is(item.subjectId, visit.home.id))
      .orderBy(item.staffOnly, 'desc')
      .orderBy(item.personal, 'desc')
      .limit(1),
  );
}

/** Of the forms that the caller may read: the last that was sent for an item, and the one that came back. */
export async function earlierFor(db: Db, visit: HomeVisit, item: AskedItem) {
  const [any, form] = [rowsOf(CompletedForm), rowsOf(CompletedForm)];
  const last = select(pick(any, 'id'))
    .from(any)
    .where(
      and(
        is(any.designId, item.designId),
        is(any.providerId, item.providerId),
        sql<boolean>`coalesce(${any.subjectId}, ${any.memberId}, ${any.childId}, ${any.providerId}) = ${item.subjectId}`,
        builtInSight(visit, any),
      ),
    )
    .orderBy(any.number, 'desc')
    .limit(1);
  const forms = await readAll(
    db,
    select({
      ...pick(form, 'id', 'answers'),
      definition: lookUp(StoredDefinition, 'definition', form.definitionId).$notNull(),
    })
      .from(form)
      .where(
        and(
          or(is(form.id, scalar(last)), is(form.id, item.returnedFormId)),
          builtInSight(visit, form),
        ),
      )
      .orderBy(form.number, 'desc'),
  );
  return forms.map(({ id, answers, definition }) => ({
    id,
    answers,
    fileIds: fileIdsOf(compile(definition).fields, answers),
  }));
}

/** The latest draft for an item. One that names no vehicle or pet is the home's. */
async function draftFor(db: Db, { caller, reach }: HomeVisit, item: AskedItem) {
  const draft = rowsOf(StoredDraft);
  const drafts = await readAll(
    db,
    select(pick(draft, 'id', 'memberId', 'typed'))
      .from(draft)
      .where(
        and(
          is(draft.providerId, item.providerId),
          is(lookUp(StoredDefinition, 'designId', draft.definitionId), item.designId),
          isDraftOpenTo(caller, draft),
          draftInReach(reach, draft),
        ),
      )
      .orderBy(draft.savedAt, 'desc'),
  );
  return drafts.find(({ memberId, typed }) => {
    const { subjectId } = JSON.parse(typed) as { subjectId?: unknown };
    return (memberId ?? subjectId ?? item.providerId) === item.subjectId;
  });
}

export async function readAsked(db: Db, visit: HomeVisit) {
  const asked: Asked[] = [];
  for (const item of await readAll(db, formItemsOf(visit))) {
    const earlier = [];
    for (const { fileIds, ...form } of await earlierFor(db, visit, item))
      earlier.push({ ...form, files: await db.findBy(StoredFile, { id: In(fileIds) }) });
    asked.push({
      ...item,
      earlier,
      draftId: (await draftFor(db, visit, item))?.id,
      reason: earlier.some(({ id }) => id === item.returnedFormId) ? item.reason : null,
    });
  }
  return asked;
}
