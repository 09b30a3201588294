import {
  formKinds,
  type FiledKind,
  type FormKindName,
  type FormQuery,
  type FormSummary,
} from '@hearth/forms-contract';
import { publishedMembers } from '@hearth/provider-records-contract';
import { caseInReach, nameKnownTo, type HomeVisit } from '@hearth/server/access';
import {
  and,
  coalesce,
  countedPage,
  derived,
  is,
  iso,
  isSet,
  lookUp,
  NULL,
  offsetOf,
  pick,
  readAll,
  rowsOf,
  select,
  unionAll,
  type Db,
  type Table,
} from '@hearth/server/database';
import { openRequestOn } from '@hearth/server/requests';
import { sql, type Expression } from 'kysely';
import { StoredDefinition } from '../builder/entities';
import { titleOf } from '../custom-forms/offered';
import { fateOf } from '../licensing/fate';
import { draftInReach, isDraftOpenTo, isInSight } from './draft-sight';
import { CompletedForm, StoredDraft } from './entities';
import { standingOf } from './reviews';
import { builtInSight } from './sight';

function summaryEntries(kind: FiledKind, id: Expression<string>) {
  const { summary } = formKinds[kind];
  return summary
    ? sql<string[] | null>`${lookUp(CompletedForm, 'answers', id)} -> ${sql.lit(summary)}`
    : sql<null>`NULL::jsonb`;
}

/** Drafts first, then the newest. A home has hundreds of logs, so the index alone orders and counts them. */
export async function listForms(db: Db, kind: FiledKind, visit: HomeVisit, query: FormQuery) {
  const { home, reach, caller } = visit;
  const [form, draft] = [rowsOf(CompletedForm), rowsOf(StoredDraft)];
  const wanted = (one: Table<{ providerId: string; kind: FormKindName; childId: string | null }>) =>
    and(
      is(one.providerId, home.id),
      is(one.kind, kind),
      query.child && is(one.childId, query.child),
    );
  const drafted = and(
    wanted(draft),
    query.form && is(lookUp(StoredDefinition, 'designId', draft.definitionId), query.form),
    isDraftOpenTo(caller, draft),
    isInSight(draft),
    draftInReach(reach, draft),
  );
  const completed = and(
    wanted(form),
    query.form && is(form.designId, query.form),
    kind === 'custom-forms' ? builtInSight(visit, form) : caseInReach(reach, form),
  );
  const offset = offsetOf(query);
  const newest = select({
    ...pick(
      form,
      'id',
      'childId',
      'memberId',
      'definitionId',
      'number',
      'date',
      'time',
      'summary',
      'reviewAt',
    ),
    entered: form.createdAt,
  })
    .from(form)
    .where(completed)
    .orderBy(form.date, 'desc')
    .orderBy(form.createdAt, 'desc')
    .limit(offset + query.pageSize);
  const drafts = select({
    ...pick(draft, 'id', 'childId', 'memberId', 'definitionId'),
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
      summaryEntries: coalesce(summaryEntries(kind, one.id), sql<string[]>`'[]'`),
      enteredAt: iso(one.entered),
      childName: nameKnownTo(home.id, one.childId),
      memberName: lookUp(publishedMembers, 'name', one.memberId),
      designId: lookUp(StoredDefinition, 'designId', one.definitionId),
      title: titleOf(lookUp(StoredDefinition, 'definition', one.definitionId).$notNull()),
      review: standingOf(one),
      onChecklist: kind === 'custom-forms' ? fateOf(visit, home.id, one.id) : NULL,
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
    unionAll(select().from(form).where(completed), select().from(draft).where(drafted)),
    items,
    query,
  );
}
