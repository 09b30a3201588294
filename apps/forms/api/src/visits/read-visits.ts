import { publishedKnownChildren } from '@hearth/children-contract';
import { can, inEnglish, isAgency, notingPhrases } from '@hearth/contracts';
import {
  RECORD_VISITS,
  visitKinds,
  type FormRecord,
  type VisitKind,
  type VisitQuery,
  type VisitRecord,
  type VisitSummary,
} from '@hearth/forms-contract';
import { known, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  arrayOf,
  derived,
  exists,
  is,
  isAmong,
  isAnyOf,
  isSet,
  lookUp,
  not,
  NULL,
  pick,
  queryPage,
  readAll,
  rowsOf,
  select,
  unionAll,
  type Db,
  type Operand,
  type Table,
} from '@hearth/server/database';
import { found, notFound } from '@hearth/server/http';
import { viewerOf } from '@hearth/server/requests';
import { sql } from 'kysely';
import { draftInReach, isDraftOpenTo, visitDraftInReach } from '../filing/draft-sight';
import { readDraft } from '../filing/drafts';
import { StoredDraft } from '../filing/entities';
import { actionsOpenTo } from './actions';
import { isLastApprover } from './approvers';
import { typedIn, visitDocument, type Written } from './document';
import { kindOf, visitReference, visitRows, type StoredVisit } from './entities';
import { followUpsOf } from './follow-ups';
import { childIdsOf, findVisit, namesChild, visitInSight } from './sight';
import { stepsOf } from './steps';
import { isCorrectable } from './submit';

function childrenAmong(providerId: Operand<string>, ids: Operand<string[]>) {
  const child = rowsOf(publishedKnownChildren);
  return select(pick(child, 'id', 'name'))
    .from(child)
    .where(and(is(child.providerId, providerId), isAnyOf(child.id, ids)))
    .orderBy(child.name);
}

/** Of the children who were seen, or whom a note is about. */
export function namesIn(row: Table<StoredVisit>) {
  const ids = sql<string[]>`(${row.about} || ${row.seenAlone} || ${row.seenWithOthers})`;
  const child = derived(childrenAmong(row.providerId, ids));
  return arrayOf(select(pick(child, 'name')).from(child));
}

/** A draft that has never been sent. */
export function isFirstDraft(draft: Table<StoredDraft>) {
  const sent = visitRows();
  return and(
    isAmong(draft.kind, visitKinds),
    not(exists(select().from(sent).where(is(sent.id, draft.id)))),
  );
}

/** Drafts first, then the newest. */
export async function listVisits(db: Db, visit: HomeVisit, query: VisitQuery) {
  const { home, caller, reach } = visit;
  const [row, draft] = [visitRows(), rowsOf(StoredDraft)];
  const sent = select({
    ...pick(row, 'id', 'number', 'date', 'contact', 'worker', 'status', 'shared', 'createdAt'),
    draftKind: sql<VisitKind | null>`NULL::text`,
    struck: isSet(row.voidReason),
    children: namesIn(row),
  })
    .from(row)
    .where(
      and(
        is(row.providerId, home.id),
        query.child && namesChild(row, query.child),
        visitInSight(viewerOf(visit), row),
      ),
    );
  const drafts = select({
    id: draft.id,
    number: NULL,
    date: draft.date,
    contact: NULL,
    worker: lookUp(known.actors.answer, 'name', draft.authorId),
    status: NULL,
    shared: sql.lit(false),
    createdAt: draft.savedAt,
    draftKind: draft.kind.$castTo<VisitKind>(),
    struck: sql.lit(false),
    children: sql<string[]>`'{}'::text[]`,
  })
    .from(draft)
    .where(
      and(
        sql.lit(can(caller, RECORD_VISITS)),
        is(draft.providerId, home.id),
        isFirstDraft(draft),
        isDraftOpenTo(caller, draft),
        draftInReach(reach, draft),
        visitDraftInReach(visit, draft),
      ),
    );
  const one = derived(unionAll(sent, drafts));
  const page = await queryPage(
    db,
    select(
      pick(
        one,
        'id',
        'number',
        'date',
        'contact',
        'worker',
        'status',
        'shared',
        'draftKind',
        'struck',
        'children',
      ),
    )
      .from(one)
      .orderBy(isSet(one.number))
      .orderBy(one.date, 'desc')
      .orderBy(one.createdAt, 'desc')
      .orderBy(one.id),
    query,
  );
  const items = page.items.map(({ number, draftKind, ...item }): VisitSummary => {
    const contact = item.contact ?? '';
    return {
      ...item,
      kind: draftKind ?? kindOf({ contact }),
      reference: number === null ? null : visitReference({ contact, number }),
    };
  });
  return { ...page, items };
}

const auditReading = (db: Db, visit: HomeVisit, stored: StoredVisit) =>
  audit(
    db,
    visit,
    childIdsOf(stored).map((childId) => ({
      ...{ action: 'child.read', providerId: stored.providerId, childId },
      ...{ section: 'visits', subjectId: stored.id },
    })),
  );

async function readWritten(db: Db, visit: HomeVisit, stored: StoredVisit): Promise<Written> {
  const { home } = visit;
  await auditReading(db, visit, stored);
  const children = await readAll(db, childrenAmong(home.id, childIdsOf(stored)));
  const steps = stored.addenda ? await stepsOf(db, stored.id) : [];
  const addenda = steps.filter(({ step }) => step === 'addendum');
  return { stored, home, children, addenda, followUps: await followUpsOf(db, stored.id) };
}

export async function readVisitDocument(db: Db, visit: HomeVisit, id: string) {
  const stored = found(await findVisit(db, visit, id));
  return visitDocument(await readWritten(db, visit, stored), inEnglish);
}

export async function readVisit(db: Db, visit: HomeVisit, id: string): Promise<VisitRecord> {
  const { caller } = visit;
  const stored = found(await findVisit(db, visit, id));
  const written = await readWritten(db, visit, stored);
  const steps = isAgency(caller) ? await stepsOf(db, id) : [];
  const { t, phrasesIn } = notingPhrases();
  const document = visitDocument(written, t);
  return {
    ...pick(stored, 'id', 'version', 'status', 'shared'),
    kind: kindOf(stored),
    struck: stored.voidReason !== null,
    reference: visitReference(stored),
    document: { ...document, phrases: phrasesIn(document), asTyped: typedIn(written) },
    ownEntry: stored.writerIds.includes(caller.id),
    actions: actionsOpenTo(caller, stored, steps, await isLastApprover(db, caller, stored)),
    followUps: written.followUps,
    steps: steps.map(({ id, step, byName, at, note }) => ({
      ...{ id, step, by: byName, at: at.toISOString() },
      note: step === 'addendum' ? null : note,
    })),
  };
}

/** A visit or a note as the form's screen needs it. `returned` has the answers of any that was sent. */
export async function readVisitForm(
  db: Db,
  kind: VisitKind,
  visit: HomeVisit,
  id: string,
): Promise<FormRecord> {
  const stored = await findVisit(db, visit, id);
  const draft = await readDraft(db, kind, visit, id);
  if (!stored) return { draft: found(draft), completed: null };
  if (kindOf(stored) !== kind) throw notFound();

  const steps = await stepsOf(db, id);
  const document = visitDocument(await readWritten(db, visit, stored), inEnglish);
  const imported = { ...stored, others: stored.present, followUps: [] };
  const sent = steps.findLast(({ answers }) => answers)?.answers ?? imported;
  // What is sent again is signed again.
  const returned = { ...sent, signature: null };
  if (!isCorrectable(stored)) {
    const unreviewed = { amended: false, notes: 0, ownEntry: false, review: null, flag: null };
    const completed = { reference: visitReference(stored), document, ...unreviewed };
    // One that was struck out is written again from its newest words.
    return { draft: null, returned: { ...returned, ...draft?.typed }, completed };
  }
  const last = steps.findLast(({ step }) => step === 'return' || step === 'withdraw');
  const returnedBy = last?.step === 'return' ? { name: last.byName, note: last.note } : undefined;
  return { draft, returned, returnedBy, completed: null };
}
