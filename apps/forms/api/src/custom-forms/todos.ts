import { READ_CHILDREN, type Phrase, type Todo } from '@hearth/contracts';
import { formKinds, type Definition } from '@hearth/forms-contract';
import { publishedMembers } from '@hearth/provider-records-contract';
import { nameKnownTo } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  derived,
  every,
  is,
  isNull,
  isSet,
  joinedOn,
  lateral,
  lookUp,
  not,
  or,
  perhaps,
  pick,
  rowsOf,
  scalar,
  select,
  startOfDay,
  unionAll,
  type Columns,
  type RowFrom,
} from '@hearth/server/database';
import { todoSource, type Audience, type Viewer } from '@hearth/server/todos';
import { sql, type Expression } from 'kysely';
import { owed } from '../assignments/owed';
import { StoredDefinition } from '../builder/entities';
import { isInSight } from '../filing/draft-sight';
import { CompletedForm, StoredDraft } from '../filing/entities';
import { isNotAnothers, isNotOwedByAnother } from '../filing/personal';
import { hasReview, isReplaced, lastReview } from '../filing/reviews';
import { referenceOf } from '../filing/rules';
import { isStaffsVersion, titleOf } from './offered';

/** Where two are about one thing, such as a draft of what is due, the earlier step here is shown. */
const steps = ['returned', 'due', 'late', 'draft', 'review'] as const;
type Step = (typeof steps)[number];

type Subject = Columns<{ providerId: string; childId: string | null; memberId: string | null }>;

interface Waiting {
  id: Expression<string>;
  step: Expression<Step>;
  at: Expression<Date>;
  definitionId: Expression<string | null>;
  /** Its page has its id: it is begun, or is to replace a form. */
  begun: Expression<boolean>;
  number?: Expression<number>;
  dueDate?: Expression<string>;
}

const columns = (subject: Subject, one: Waiting) => ({
  ...pick(subject, 'providerId', 'childId', 'memberId'),
  ...pick(one, 'id', 'step', 'at', 'definitionId', 'begun'),
  number: one.number ?? sql<number>`0`,
  dueDate: one.dueDate ?? sql<string | null>`NULL::date`,
});

const isFilledBy = (audience: Audience, staffs: Expression<boolean>) =>
  audience === 'staff' ? staffs : not(staffs);

/** Those that wait for staff, and those that staff have returned. */
function undecided(audience: Audience, viewer: Viewer) {
  const form = rowsOf(CompletedForm);
  const note = perhaps(lateral(lastReview(form.id)));
  const waits = isNull(note.revisionId);
  return select(
    columns(form, {
      ...pick(form, 'definitionId', 'number'),
      id: coalesce(note.revisionId, form.id),
      step: sql<Step>`CASE WHEN ${waits} THEN 'review' ELSE 'returned' END`,
      at: coalesce(note.createdAt, form.createdAt),
      begun: sql.lit(true),
    }),
  )
    .from(form)
    .leftJoin(note, joinedOn())
    .where(
      and(
        isSet(form.reviewAt),
        isSet(form.designId),
        or(
          audience === 'staff' &&
            and(waits, not(hasReview(form.id)), compare(form.authorId, '<>', viewer.id)),
          and(isSet(note.revisionId), isFilledBy(audience, isStaffsVersion(form.definitionId))),
        ),
        not(isReplaced(form.id)),
        isNotAnothers(viewer, form),
      ),
    );
}

function drafts(audience: Audience, viewer: Viewer) {
  const draft = rowsOf(StoredDraft);
  const begun = sql.lit(true);
  return select(
    columns(draft, {
      ...{ ...pick(draft, 'id', 'definitionId'), begun },
      step: sql<Step>`'draft'`,
      at: draft.savedAt,
    }),
  )
    .from(draft)
    .where(
      and(
        isSet(draft.definitionId),
        isFilledBy(audience, draft.staffOnly),
        isInSight(draft),
        isNotAnothers(viewer, draft),
      ),
    );
}

/** Staff see what is theirs to fill in, and what a family is late with. */
function assigned(audience: Audience, viewer: Viewer) {
  const [due, draft, version] = [derived(owed()), rowsOf(StoredDraft), rowsOf(StoredDefinition)];
  const isOwn = isFilledBy(audience, due.staffs);
  const isSame = (name: 'childId' | 'memberId') =>
    sql<boolean>`${draft[name]} IS NOT DISTINCT FROM ${due[name]}`;
  const draftId = scalar(
    select(pick(draft, 'id'))
      .from(draft)
      .innerJoin(version, joinedOn(is(version.id, draft.definitionId)))
      .where(
        and(
          isOwn,
          is(draft.providerId, due.providerId),
          is(version.designId, due.designId),
          isSame('childId'),
          isSame('memberId'),
          isNotAnothers(viewer, draft),
        ),
      )
      .orderBy(draft.savedAt, 'desc')
      .limit(1),
  );
  const begun = lateral(select({ id: draftId }).from().offset(sql.lit(0)));
  const ofSubject = sql<string>`md5(concat(${due.designId}, ${due.providerId}, ${due.childId}, ${due.memberId}))::uuid`;
  return select(
    columns(due, {
      definitionId: due.definitionId,
      dueDate: due.date,
      id: coalesce(begun.id, ofSubject),
      step: sql<Step>`CASE WHEN ${isOwn} THEN 'due' ELSE 'late' END`,
      at: startOfDay(due.date, due.timeZone),
      begun: not(isNull(begun.id)),
    }),
  )
    .from(due, begun)
    .where(
      and(
        or(isOwn, audience === 'staff' && compare(due.date, '<', due.today)),
        isNotOwedByAnother(viewer, due.memberId),
      ),
    );
}

function rows(audience: Audience, viewer: Viewer) {
  const one = derived(
    unionAll(
      unionAll(undecided(audience, viewer), drafts(audience, viewer)),
      assigned(audience, viewer),
    ),
  );
  const first = derived(
    select(every(one))
      .from(one)
      .distinctOn([one.providerId, one.id])
      .orderBy(one.providerId)
      .orderBy(one.id)
      .orderBy(sql`array_position(${sql.val(steps)}::text[], ${one.step})`)
      .orderBy(one.at),
  );
  const definition = lookUp(StoredDefinition, 'definition', first.definitionId);
  return select({
    ...every(first),
    designId: lookUp(StoredDefinition, 'designId', first.definitionId),
    title: titleOf(definition as Expression<Definition>),
    name: coalesce(
      nameKnownTo(first.providerId, first.childId),
      lookUp(publishedMembers, 'name', first.memberId),
    ),
  }).from(first);
}

const words: Record<Step, [title: string, detail: string, clock: Todo['clock']]> = {
  returned: ['Change and send again: {{form, own}}', '{{reference}} was returned', 'waiting'],
  due: ['Fill in: {{form, own}}', 'Due on {{date, day}}', 'due'],
  late: ['Not sent yet: {{form, own}}', 'Due on {{date, day}}', 'due'],
  draft: ['Finish: {{form, own}}', 'Saved as draft, and not sent yet', 'waiting'],
  review: ['Review: {{form, own}}', '{{reference}}', 'waiting'],
};

function linkOf({ id, step, begun, designId, childId, memberId }: RowFrom<typeof rows>) {
  const { path, paths } = formKinds['custom-forms'];
  if (step === 'review') return `${paths.print}?id=${id}`;
  if (step === 'late') return `${path}?form=${designId}`;
  const whom = (childId && `&child=${childId}`) ?? (memberId && `&member=${memberId}`) ?? '';
  return `${paths.new}?form=${designId}${begun ? `&id=${id}` : whom}`;
}

/** One source for all that waits about the agency's own forms, so that a thing is listed once. */
export const customTodos = todoSource({
  kind: 'forms',
  about: 'case',
  permission: READ_CHILDREN,
  rows,
  isPassive: ({ step }) => is(step, 'late'),
  describe(item) {
    const { step, name, title, number, dueDate } = item;
    const [text, said, clock] = words[step];
    const reference = referenceOf({ kind: 'custom-forms', number });
    const named = dueDate ? '{{name}}, due on {{date, day}}' : '{{name}}';
    const detail: Phrase = {
      text: name ? named : said,
      values: { name: name ?? '', reference, date: dueDate ?? '' },
    };
    return {
      title: { text, values: { form: [title.en, title.es] } },
      ...{ detail, clock, link: linkOf(item), passive: step === 'late' },
    };
  },
});
