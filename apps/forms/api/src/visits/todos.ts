import { can } from '@hearth/contracts';
import { APPROVE_VISITS, formKinds, formPaths, RECORD_VISITS } from '@hearth/forms-contract';
import {
  and,
  coalesce,
  derived,
  every,
  is,
  isSet,
  not,
  NULL,
  or,
  pick,
  rowsOf,
  select,
  unionAll,
  type Condition,
} from '@hearth/server/database';
import { todoSource, type Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { draftInReach } from '../filing/draft-sight';
import { StoredDraft } from '../filing/entities';
import { fallsTo } from './approvers';
import { visitReference, visitRows } from './entities';
import { isFirstDraft } from './read-visits';
import { isOpen, isWriter, stands, visitInSight } from './sight';

export const ofStaff = {
  kind: 'visits',
  only: 'staff',
  permission: RECORD_VISITS,
  weighsCases: true,
} as const;

type Visits = ReturnType<typeof visitRows>;

const worries = (row: Visits) =>
  and(is(row.status, sql.lit('waiting' as const)), isSet(row.concerns));

/** Those that wait for the viewer's approval, or for a correction. */
function sentVisits(viewer: Viewer, which: (row: Visits) => Condition) {
  const row = visitRows();
  const isOthers = and(sql.lit(can(viewer, APPROVE_VISITS)), not(isWriter(row, viewer.id)));
  return select({
    ...pick(row, 'id', 'providerId', 'contact', 'number', 'date', 'worker'),
    at: coalesce(row.movedAt, row.createdAt),
    waitsFor: row.status.$castTo<'waiting' | 'returned' | 'visits' | 'case-notes'>(),
    isOthers,
  })
    .from(row)
    .where(
      and(
        isOpen(row),
        stands(row),
        which(row),
        or(is(row.status, sql.lit('returned' as const)), isOthers, fallsTo(viewer, row)),
        visitInSight(viewer, row),
      ),
    );
}

const byAndOn = (worker: string | null, date: string | null) => ({
  text: worker ? '{{name}}, {{date, day}}' : '{{date, day}}',
  values: { date: date ?? '', name: worker ?? '' },
});

export const concernTodos = todoSource({
  ...ofStaff,
  kind: 'safety',
  about: 'home',
  urgent: true,
  permission: APPROVE_VISITS,
  rows: (_: unknown, viewer: Viewer) => sentVisits(viewer, worries),
  describe: ({ id, date, worker, ...visit }) => ({
    title: {
      text: 'Approve visit {{reference}}, which has a safety concern',
      values: { reference: visitReference(visit) },
    },
    detail: byAndOn(worker, date),
    clock: 'waiting',
    link: `${formPaths.viewVisit}?id=${id}`,
  }),
});

/** Other visits to approve, visits to correct, and the viewer's own drafts. */
export const openTodos = todoSource({
  ...ofStaff,
  about: 'home',
  rows(_: unknown, viewer: Viewer) {
    const draft = rowsOf(StoredDraft);
    const sent = sentVisits(viewer, (row) => not(worries(row)));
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
    const values = { reference: visitReference({ contact: contact ?? '', number: number ?? 0 }) };
    const corrects = waitsFor === 'returned' && !isOthers;
    const theirs =
      waitsFor === 'waiting'
        ? { text: 'Approve visit {{reference}}', values }
        : { text: 'Visit {{reference}} is being corrected', values };
    return {
      title: corrects ? { text: 'Correct visit {{reference}}', values } : theirs,
      detail: byAndOn(worker, date),
      clock: 'waiting',
      passive: waitsFor === 'returned' && isOthers,
      link: `${corrects ? formPaths.recordVisit : formPaths.viewVisit}?id=${id}`,
    };
  },
});
