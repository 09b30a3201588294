import {
  household,
  isUnderWay,
  pets,
  publishedChecks,
  publishedHomes,
  stageNames,
  underWay,
  vehicles,
  type PipelineQuery,
  type Stage,
} from '@hearth/provider-records-contract';
import type { Visit } from '@hearth/server/access';
import {
  and,
  compare,
  countedPage,
  countRows,
  derived,
  every,
  exists,
  is,
  isAmong,
  isSet,
  joinedOn,
  lateral,
  maxOf,
  minOf,
  not,
  NULL,
  offsetOf,
  onlyIf,
  or,
  pick,
  readAll,
  rowsOf,
  scalar,
  select,
  toPage,
  type Db,
  type Table,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { ApplicationStep, StoredApplication } from '../applications/entities';
import { StoredSubmission } from '../checklist/entities';
import { standingsOf, templatesOf, unsignedOf } from '../checklist/items';
import { checkRows, ownRows, type HomeRows } from '../own-rows';
import { Requirement } from '../requirements/entities';
import { homesAskedFor, type HomeCondition } from './homes-asked-for';

/** When the oldest thing that staff can verify was sent. It asks no checklist, since it is wanted of every applicant. */
function firstToVerify(home: HomeRows) {
  const [sent, template, rule] = [
    rowsOf(StoredSubmission),
    templatesOf(home.id),
    rowsOf(Requirement),
  ];
  const hasLeft = [ownRows(household), ownRows(vehicles), ownRows(pets)].map((subject) =>
    exists(
      select()
        .from(subject)
        .where(and(is(subject.id, sent.subjectId), compare(subject.endDate, '<=', home.today)))
        .offset(sql.lit(0)),
    ),
  );
  const isSigned = select()
    .from(template)
    .innerJoin(rule, joinedOn(is(rule.templateId, template.id)))
    .where(and(is(rule.typeId, sent.typeId), not(exists(unsignedOf(sent, rule)))))
    .offset(sql.lit(0));
  return select({ at: minOf(sent.sentAt) })
    .from(sent)
    .where(
      and(
        is(sent.providerId, home.id),
        is(sent.status, 'sent'),
        not(or(...hasLeft)),
        exists(isSigned),
      ),
    );
}

/** When something was last sent or recorded for it. */
function lastActivity({ id, providerId }: Table<StoredApplication>) {
  const [sent, check] = [rowsOf(StoredSubmission), checkRows()];
  const lastSent = select({ at: maxOf(sent.sentAt) })
    .from(sent)
    .where(and(is(sent.providerId, providerId), is(sent.applicationId, id)));
  const lastRecorded = select({ at: maxOf(check.recordedAt) })
    .from(check)
    .where(is(check.applicationId, id));
  return select({ at: sql<Date | null>`greatest(${lastSent}, ${lastRecorded})` })
    .from()
    .offset(sql.lit(0));
}

const columnsOf = (application: Table<StoredApplication>, home: HomeRows) => ({
  ...pick(application, 'id', 'version', 'providerId', 'purpose', 'status'),
  ...pick(home, 'today', 'timeZone'),
});

function inProgress(asked: HomeCondition, { purpose }: PipelineQuery) {
  const [application, home] = [rowsOf(StoredApplication), rowsOf(publishedHomes)];
  const tally = rowsOf(publishedChecks);
  const [waiting, active] = [lateral(firstToVerify(home)), lateral(lastActivity(application))];
  // A renewal starts with all that is still valid. Any other has begun once an item is met, as by an import.
  const hasBegun = and(
    compare(application.purpose, '<>', 'renewal'),
    compare(tally.unmet, '<', tally.items),
  );
  const stage = sql<Stage | null>`CASE
    WHEN ${is(application.status, 'on-hold')} THEN 'hold'
    WHEN ${is(application.status, 'recommended')} THEN 'approval'
    WHEN ${isSet(waiting.at)} THEN 'verify'
    WHEN ${is(tally.unmet, 0)} THEN 'ready'
    WHEN ${is(tally.unmetByFamily, 0)} THEN 'verify'
    WHEN ${or(isSet(active.at), hasBegun)} THEN 'family' ELSE 'new' END`;
  const at = sql<Date>`greatest(${application.movedAt}, ${onlyIf(is(application.status, 'open'), sql`coalesce(${waiting.at}, ${active.at})`)})`;
  return select({ ...columnsOf(application, home), stage, at })
    .from(application)
    .innerJoin(home, joinedOn(is(home.id, application.providerId)))
    .innerJoin(tally, joinedOn(is(tally.providerId, application.providerId)))
    .crossJoin(waiting)
    .crossJoin(active)
    .where(
      and(
        isAmong(application.status, underWay),
        purpose && is(application.purpose, purpose),
        home.active,
        asked(home),
      ),
    );
}

function ended(asked: HomeCondition, { purpose }: PipelineQuery): ReturnType<typeof inProgress> {
  const [application, home] = [rowsOf(StoredApplication), rowsOf(publishedHomes)];
  return select({
    ...columnsOf(application, home),
    stage: NULL.$castTo<Stage | null>(),
    at: application.movedAt,
  })
    .from(application)
    .innerJoin(home, joinedOn(is(home.id, application.providerId)))
    .where(
      and(
        isAmong(application.status, ['denied', 'withdrawn', 'closed']),
        purpose && is(application.purpose, purpose),
        asked(home),
      ),
    );
}

/** Only the checklists of this page are worked out. */
function readPage(db: Db, all: ReturnType<typeof inProgress>, query: PipelineQuery) {
  const order = query.stage === 'ended' ? 'desc' : 'asc';
  const one = derived(all);
  const row = derived(
    select(every(one))
      .from(one)
      .where(and(query.stage && query.stage !== 'ended' && is(one.stage, query.stage)))
      .orderBy(one.at, order)
      .orderBy(one.id)
      .limit(query.pageSize)
      .offset(offsetOf(query)),
  );
  const [home, step] = [rowsOf(publishedHomes), rowsOf(ApplicationStep)];
  const item = standingsOf({ id: row.providerId, today: row.today });
  const progress = lateral(
    select({ done: countRows(isAmong(item.state, ['met', 'expiring'])), items: countRows() })
      .from(item)
      .where(isSet(row.stage)),
  );
  const named = lateral(
    select(pick(home, 'name', 'workerName'))
      .from(home)
      .where(is(home.id, row.providerId))
      .offset(sql.lit(0)),
  );
  const since = sql<string>`(${row.at} AT TIME ZONE ${row.timeZone})::date`;
  return readAll(
    db,
    select({
      ...pick(row, 'id', 'providerId', 'purpose', 'status', 'stage'),
      ...pick(progress, 'done', 'items'),
      ...{ providerName: named.name, workerName: named.workerName },
      ...{ since, days: sql<number>`${row.today} - ${since}` },
      reason: scalar(
        select(pick(step, 'reason'))
          .from(step)
          .where(and(is(step.applicationId, row.id), is(step.number, row.version))),
      ),
    })
      .from(row, named, progress)
      .orderBy(row.at, order)
      .orderBy(row.id),
  );
}

async function countStages(db: Db, all: ReturnType<typeof inProgress>) {
  const one = derived(all);
  const rows = await readAll(
    db,
    select({ stage: one.stage, total: countRows() }).from(one).groupBy(one.stage),
  );
  const totalOf = (stage: Stage) => rows.find((row) => row.stage === stage)?.total ?? 0;
  return Object.fromEntries(stageNames.map((name) => [name, totalOf(name)])) as Record<
    Stage,
    number
  >;
}

/** Those under way, the longest wait first, or those that ended without a license, the latest first. */
export async function readPipeline(db: Db, visit: Visit, query: PipelineQuery) {
  const { stage } = query;
  const asked = await homesAskedFor(db, visit, query);
  const open = inProgress(asked, query);
  const listed = stage === 'ended' ? ended(asked, query) : open;
  const [counts, rows] = await Promise.all([countStages(db, open), readPage(db, listed, query)]);
  // The reason for opening one again is not why it waits.
  const items = rows.map((row) =>
    isUnderWay(row) && row.stage !== 'hold' ? { ...row, reason: null } : row,
  );
  if (stage === 'ended') return { ...(await countedPage(db, listed, items, query)), counts };
  const total = stage ? counts[stage] : stageNames.reduce((sum, name) => sum + counts[name], 0);
  return { ...toPage(items, total, query), counts };
}
