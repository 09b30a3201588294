import { agencyWide, can, joinNames, verbatim } from '@hearth/contracts';
import { APPROVE_VISITS, formKinds, formPaths, RECORD_VISITS } from '@hearth/forms-contract';
import { publishedCovers, publishedStaff } from '@hearth/gateway-contract';
import { publishedCaseloads } from '@hearth/provider-records-contract';
import { known, nameKnownTo } from '@hearth/server/access';
import {
  and,
  arrayOf,
  coalesce,
  derived,
  every,
  exists,
  is,
  isAnyOf,
  isNull,
  isSet,
  joinedOn,
  lookUp,
  maxOf,
  minOf,
  not,
  NULL,
  or,
  pick,
  plusDays,
  rowsOf,
  select,
  startOfDay,
  unionAll,
  type Table,
} from '@hearth/server/database';
import { todoSource, type Viewer } from '@hearth/server/todos';
import { sql, type Expression } from 'kysely';
import { draftInReach } from '../filing/draft-sight';
import { StoredDraft } from '../filing/entities';
import { fallsTo } from './approvers';
import { FollowUp, visitReference, visitRows } from './entities';
import { missedLast, visitsOwed } from './owed';
import { isFirstDraft } from './read-visits';
import { isOpen, isWriter, stands, visitInSight } from './sight';

const ofStaff = {
  kind: 'visits',
  only: 'staff',
  permission: RECORD_VISITS,
  weighsCases: true,
} as const;

/** One for each home, however many there have not been seen. It is overdue if the last one was missed too. */
const unseenTodos = todoSource({
  ...ofStaff,
  kind: 'unseen',
  about: 'home',
  rows(_: unknown, { reach }: Viewer) {
    const owed = derived(visitsOwed(reach, (today) => sql`ARRAY[${today}]`));
    const due = sql<string>`CASE WHEN ${missedLast(reach, owed)} THEN ${plusDays(owed.from, -1)} ELSE ${owed.to} END`;
    const home = derived(
      select({
        providerId: owed.providerId,
        at: startOfDay(minOf(due), owed.timeZone),
        months: maxOf(owed.months),
        childIds: sql<string[]>`array_remove(array_agg(${owed.childId}), NULL)`,
      })
        .from(owed)
        .where(isNull(owed.seenOn))
        .groupBy([owed.providerId, owed.timeZone]),
    );
    const child = derived(select({ id: sql<string>`unnest(${home.childIds})` }).from());
    return select({
      ...pick(home, 'providerId', 'at', 'months'),
      id: sql<string>`'visit-' || ${home.providerId}`,
      names: arrayOf(
        select({ name: nameKnownTo(home.providerId, child.id).$notNull() }).from(child),
      ),
    }).from(home);
  },
  describe: ({ months, names }) => ({
    title: { text: months === 1 ? 'Not seen this month' : 'A visit is due' },
    detail:
      names.length > 0 ? verbatim(joinNames(names.toSorted())) : { text: 'A visit in the home' },
    clock: 'due',
    link: formPaths.recordVisit,
  }),
});

const worries = (row: ReturnType<typeof visitRows>) =>
  and(is(row.status, sql.lit('waiting' as const)), isSet(row.concerns));

const concernTodos = todoSource({
  ...ofStaff,
  kind: 'safety',
  about: 'home',
  urgent: true,
  permission: APPROVE_VISITS,
  rows(_: unknown, viewer: Viewer) {
    const row = visitRows();
    return select({
      ...pick(row, 'id', 'providerId', 'contact', 'number', 'date', 'worker'),
      at: coalesce(row.movedAt, row.createdAt),
    })
      .from(row)
      .where(
        and(
          isOpen(row),
          stands(row),
          worries(row),
          or(not(isWriter(row, viewer.id)), fallsTo(viewer, row)),
          visitInSight(viewer, row),
        ),
      );
  },
  describe: ({ id, date, worker, ...visit }) => ({
    title: {
      text: 'Approve visit {{reference}}, which has a safety concern',
      values: { reference: visitReference(visit) },
    },
    detail: {
      text: worker ? '{{name}}, {{date, day}}' : '{{date, day}}',
      values: { date, name: worker ?? '' },
    },
    clock: 'waiting',
    link: `${formPaths.viewVisit}?id=${id}`,
  }),
});

/** Other visits to approve, visits to correct, and the viewer's own drafts. */
const openTodos = todoSource({
  ...ofStaff,
  about: 'home',
  rows(_: unknown, viewer: Viewer) {
    const [row, draft] = [visitRows(), rowsOf(StoredDraft)];
    const [wroteIt, approves] = [isWriter(row, viewer.id), can(viewer, APPROVE_VISITS)];
    const sent = select({
      ...pick(row, 'id', 'providerId', 'contact', 'number', 'date', 'worker'),
      at: coalesce(row.movedAt, row.createdAt),
      waitsFor: row.status.$castTo<'waiting' | 'returned' | 'visits' | 'case-notes'>(),
      isOthers: and(sql.lit(approves), not(wroteIt)),
    })
      .from(row)
      .where(
        and(
          isOpen(row),
          stands(row),
          not(worries(row)),
          or(
            is(row.status, sql.lit('returned' as const)),
            approves && not(wroteIt),
            fallsTo(viewer, row),
          ),
          visitInSight(viewer, row),
        ),
      );
    const drafts = select({
      ...pick(draft, 'id', 'providerId'),
      ...{ contact: NULL, number: NULL, date: draft.date, worker: NULL },
      at: draft.savedAt,
      waitsFor: draft.kind.$castTo<never>(),
      isOthers: sql.lit(false),
    })
      .from(draft)
      .where(
        and(
          isFirstDraft(draft),
          sql`${viewer.id}::uuid = ANY(${draft.writerIds})`,
          draftInReach(viewer.reach, draft),
        ),
      );
    const one = derived(unionAll(sent, drafts));
    return select(every(one)).from(one);
  },
  describe({ id, contact, number, date, worker, waitsFor, isOthers }) {
    if (waitsFor !== 'waiting' && waitsFor !== 'returned')
      return {
        title: { text: 'Finish the {{noun, term}}', values: { noun: formKinds[waitsFor].noun } },
        detail: { text: 'Saved as draft, and not sent yet' },
        clock: 'waiting',
        link: `${formKinds[waitsFor].paths.edit}?id=${id}`,
      };
    const reference = visitReference({ contact: contact ?? '', number: number ?? 0 });
    const values = { reference, date: date ?? '', name: worker ?? '' };
    const corrects = waitsFor === 'returned' && !isOthers;
    const theirs =
      waitsFor === 'waiting'
        ? { text: 'Approve visit {{reference}}', values }
        : { text: 'Visit {{reference}} is being corrected', values };
    return {
      title: corrects ? { text: 'Correct visit {{reference}}', values } : theirs,
      detail: { text: worker ? '{{name}}, {{date, day}}' : '{{date, day}}', values },
      clock: 'waiting',
      passive: waitsFor === 'returned' && isOthers,
      link: `${corrects ? formPaths.recordVisit : formPaths.viewVisit}?id=${id}`,
    };
  },
});

/** The owner is at work for this home: as its worker, the worker's supervisor or cover, or for the whole agency. */
function ownerStillAnswers({ ownerId }: Table<FollowUp>, workerId: Expression<string | null>) {
  const [owner, cover] = [rowsOf(publishedStaff), rowsOf(publishedCovers)];
  const covers = select()
    .from(cover)
    .where(and(is(cover.userId, workerId), is(cover.coverId, owner.id)));
  const answers = or(
    is(owner.id, workerId),
    is(owner.id, lookUp(publishedStaff, 'supervisorId', workerId)),
    exists(covers),
    sql`${owner.roles}::text[] && ${[...agencyWide]}::text[]`,
  );
  return exists(
    select()
      .from(owner)
      .where(and(is(owner.id, ownerId), owner.working, answers)),
  );
}

/** They are their owner's, and the owner's cover's. When the owner has left the home, they pass to its worker. */
const followUpTodos = todoSource({
  ...ofStaff,
  about: 'home',
  rows(_: unknown, viewer: Viewer) {
    const [followUp, row] = [rowsOf(FollowUp), visitRows()];
    const [cover, caseload] = [rowsOf(publishedCovers), rowsOf(publishedCaseloads)];
    const covered = select(pick(cover, 'userId'))
      .from(cover)
      .where(and(is(cover.coverId, viewer.id), cover.standsIn));
    const people = sql<string[]>`(${arrayOf(covered)} || ${viewer.id}::uuid)`;
    const homes = select(pick(caseload, 'providerId'))
      .from(caseload)
      .where(isAnyOf(caseload.userId, people));
    const home = known.homes.answer;
    const workerId = lookUp(home, 'workerUserId', followUp.providerId);
    const isOwn = isAnyOf(followUp.ownerId, people);
    const isOfOwnHome = isAnyOf(followUp.providerId, sql<string[]>`${arrayOf(homes)}::uuid[]`);
    return select({
      ...pick(followUp, 'id', 'providerId', 'visitId', 'task'),
      ...pick(row, 'contact', 'number'),
      at: startOfDay(followUp.dueDate, lookUp(home, 'timeZone', followUp.providerId).$notNull()),
    })
      .from(followUp)
      .innerJoin(row, joinedOn(is(row.id, followUp.visitId)))
      .where(
        and(
          isNull(followUp.doneOn),
          or(isOwn, and(isOfOwnHome, not(ownerStillAnswers(followUp, workerId)))),
          stands(row),
          visitInSight(viewer, row),
        ),
      );
  },
  describe: ({ visitId, task, ...visit }) => ({
    title: verbatim(task),
    detail: { text: 'Follow-up from {{reference}}', values: { reference: visitReference(visit) } },
    clock: 'due',
    link: `${formPaths.viewVisit}?id=${visitId}`,
  }),
});

export const visitTodos = [unseenTodos, concernTodos, openTodos, followUpTodos];
