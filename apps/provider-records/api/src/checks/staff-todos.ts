import { can, type Phrase } from '@hearth/contracts';
import {
  APPROVE_LICENSES,
  homePaths,
  publishedChecks,
  publishedHomes,
  underWay,
  VERIFY_CHECKS,
} from '@hearth/provider-records-contract';
import {
  and,
  compare,
  countRows,
  derived,
  exists,
  is,
  isAmong,
  joinedOn,
  lateral,
  minOf,
  not,
  or,
  pick,
  plusDays,
  rowsOf,
  select,
  startOfDay,
} from '@hearth/server/database';
import { todoSource, type Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { ApplicationStep, StoredApplication } from '../applications/entities';
import { StoredSubmission } from '../checklist/entities';
import { isLookedAfter } from '../checklist/hosting';
import { isFor, itemsOf, unsignedOf } from '../checklist/items';

const ofStaff = {
  kind: 'licenses',
  about: 'home',
  only: 'staff',
  permission: VERIFY_CHECKS,
} as const;

const titles = {
  verify: { text: 'Verify what was sent' },
  waiver: { text: 'Decide on a waiver' },
  open: { text: 'Recommend a license' },
  recommended: { text: 'Approve a license' },
} satisfies Record<string, Phrase>;
type Task = keyof typeof titles;

/** For each home, how much waits to be verified and how many waivers. What was for someone who has left does not. */
function submitted(viewer: Viewer) {
  const [first, sent, home] = [
    rowsOf(StoredSubmission),
    rowsOf(StoredSubmission),
    rowsOf(publishedHomes),
  ];
  const decides = (one: typeof sent) =>
    and(
      is(one.status, 'sent'),
      or(
        compare(one.kind, '<>', 'waiver'),
        can(viewer, APPROVE_LICENSES) && compare(one.senderId, '<>', viewer.id),
      ),
    );
  const taskOf = (one: typeof sent) =>
    sql<Task>`CASE ${one.kind} WHEN 'waiver' THEN 'waiver' ELSE 'verify' END`;
  // The oldest first, so that a queue of all homes works out the lists of its first few only.
  const group = derived(
    select({
      providerId: first.providerId,
      task: taskOf(first),
      at: minOf(first.sentAt).$notNull(),
    })
      .from(first)
      .where(decides(first))
      .groupBy([first.providerId, taskOf(first)])
      .orderBy('at'),
  );
  const item = lateral(itemsOf(home));
  const counted = lateral(
    select({ total: countRows() })
      .from(home, item, sent)
      .where(
        and(
          is(home.id, group.providerId),
          is(sent.providerId, home.id),
          isFor(sent, item),
          decides(sent),
          is(taskOf(sent), group.task),
          not(exists(unsignedOf(sent, item))),
        ),
      ),
  );
  return select({ ...pick(group, 'providerId', 'task', 'at'), total: counted.total })
    .from(group, counted)
    .where(compare(counted.total, '>', 0));
}

/** Applications whose list is complete. Nobody is asked to approve their own recommendation. */
function complete(viewer: Viewer) {
  const [application, step, tally] = [
    rowsOf(StoredApplication),
    rowsOf(ApplicationStep),
    rowsOf(publishedChecks),
  ];
  const byOther = and(
    is(application.status, 'recommended'),
    compare(step.actorId, '<>', viewer.id),
  );
  return select({
    providerId: application.providerId,
    task: application.status.$castTo<Task>(),
    at: application.movedAt,
    total: sql.lit(0),
  })
    .from(application)
    .innerJoin(
      step,
      joinedOn(is(step.applicationId, application.id), is(step.number, application.version)),
    )
    .innerJoin(tally, joinedOn(is(tally.providerId, application.providerId)))
    .where(
      and(
        isAmong(application.status, ['open', 'recommended']),
        or(
          and(is(application.status, 'open'), is(tally.unmet, 0)),
          can(viewer, APPROVE_LICENSES) && byOther,
        ),
      ),
    );
}

const todosOf = (tasks: typeof submitted | typeof complete) =>
  todoSource({
    ...ofStaff,
    rows(_audience, viewer) {
      const each = derived(tasks(viewer));
      return select({
        id: sql<string>`${each.providerId} || ':' || ${each.task}`,
        ...pick(each, 'providerId', 'task', 'at', 'total'),
      }).from(each);
    },
    describe: ({ task, total }) => ({
      title: titles[task],
      detail: total
        ? { text: 'Items: {{total}}', values: { total } }
        : { text: 'Its list is complete' },
      clock: 'waiting',
      link: homePaths.checklist,
    }),
  });

/** Two sources, since a union would lose the order that lets the first stop early. */
export const decisionTodos = [todosOf(submitted), todosOf(complete)];

const SOON_DAYS = 30;

/** What a first application still lacks is followed in the pipeline instead. */
export const lapseTodos = todoSource({
  ...ofStaff,
  rows() {
    const [home, tally, application] = [
      rowsOf(publishedHomes),
      rowsOf(publishedChecks),
      rowsOf(StoredApplication),
    ];
    const applying = select()
      .from(application)
      .where(
        and(
          is(application.providerId, home.id),
          isAmong(application.status, underWay),
          compare(application.purpose, '<>', 'renewal'),
        ),
      );
    const soon = compare(tally.firstExpiry, '<=', plusDays(home.today, SOON_DAYS));
    const open = compare(sql<number>`${tally.missing} + ${tally.failed}`, '>', 0);
    return select({
      id: home.id,
      providerId: home.id,
      at: startOfDay(
        sql<string>`CASE WHEN ${open} THEN least(${tally.firstExpiry}, ${home.today}) ELSE ${tally.firstExpiry} END`,
        home.timeZone,
      ),
      ...pick(tally, 'missing', 'lapsed', 'failed'),
      date: tally.firstExpiry,
    })
      .from(home)
      .innerJoin(tally, joinedOn(is(tally.providerId, home.id)))
      .where(
        or(
          soon,
          and(compare(tally.missing, '>', 0), not(exists(applying))),
          and(compare(tally.failed, '>', 0), isLookedAfter(tally)),
        ),
      );
  },
  describe({ missing, lapsed, failed, date }) {
    const worst = (
      [
        [failed, 'A check was not passed'],
        [lapsed, 'A check has lapsed'],
        [missing, 'Checks not on record'],
      ] as const
    ).find(([total]) => total > 0);
    return {
      title: { text: worst?.[1] ?? 'A check expires soon' },
      detail: {
        text: worst ? 'Items: {{total}}' : 'Expires {{date, day}}',
        values: { total: worst?.[0] ?? 0, date: date ?? '' },
      },
      clock: 'due',
      link: homePaths.checklist,
    };
  },
});
