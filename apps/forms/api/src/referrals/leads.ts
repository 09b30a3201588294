import { randomUUID } from 'node:crypto';
import { notingPhrases, type Block, type DataOf, type Values } from '@hearth/contracts';
import {
  formPaths,
  referralForms,
  referralTitle,
  WORK_LEADS,
  type LeadQuery,
  type LeadStep,
} from '@hearth/forms-contract';
import type { leadApplied } from '@hearth/provider-records-contract';
import {
  findHome,
  fullReach,
  homeInReach,
  reachesHome,
  type Reach,
  type Visit,
} from '@hearth/server/access';
import { AgencySettings, agencyZone, loadLookups } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import {
  and,
  countRows,
  derived,
  hasWords,
  is,
  isAmong,
  iso,
  isSet,
  lockFor,
  pick,
  queryPage,
  readAll,
  rowsOf,
  scalar,
  select,
  updateVersion,
  withIsoDate,
  type Columns,
  type Db,
} from '@hearth/server/database';
import { found, notFound, Problem, refuse } from '@hearth/server/http';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { momentIn } from '../filing/clock';
import { formBlocks, typedLabels } from '../filing/document';
import { LeadNote, StoredLead } from './entities';
import { leadReference } from './refer';

/** A lead is sealed with the home that referred it, which it names, and with the home that it became. */
export const leadInReach = (reach: Reach, lead: Columns<StoredLead>) =>
  and(homeInReach(reach, lead.referrerId), homeInReach(reach, lead.homeId));

/** What a search finds a lead by. Its index is on just this. */
export const leadWords = (lead: Columns<StoredLead>) =>
  sql<string>`${lead.name} || ' F-' || ${lead.number}::text`;

export function listLeads(db: Db, reach: Reach, query: LeadQuery) {
  const lead = rowsOf(StoredLead);
  const leads = select({
    ...pick(lead, 'id', 'version', 'kind', 'status', 'name', 'sources', 'homeId'),
    reference: sql<string>`'F-' || ${lead.number}`,
    createdAt: iso(lead.createdAt),
  })
    .from(lead)
    .where(
      and(
        leadInReach(reach, lead),
        query.status && is(lead.status, query.status),
        hasWords(leadWords(lead), query.search),
      ),
    )
    .orderBy(isAmong(lead.status, ['became-a-home', 'closed']))
    .orderBy(lead.number, 'desc');
  return queryPage(db, leads, query);
}

async function getLead(db: Db, reach: Reach, id: string) {
  const lead = found(await db.findOneBy(StoredLead, { id }));
  if ([lead.referrerId, lead.homeId].some((home) => home && !reachesHome(reach, home)))
    throw notFound();
  return lead;
}

export async function readLead(db: Db, reach: Reach, id: string) {
  const lead = await getLead(db, reach, id);
  const notes = await db.find(LeadNote, { where: { leadId: id }, order: { createdAt: 'ASC' } });
  // The kept document is English alone, so its answers are written again for their phrases.
  const { t, phrasesIn } = notingPhrases();
  const received: Block = { kind: 'text', text: momentIn(await agencyZone(db), lead.createdAt, t) };
  formBlocks(
    referralForms[lead.kind],
    lead.answers as Values,
    { lookups: await loadLookups(db), t },
    [received],
  );
  return {
    ...withIsoDate(lead),
    document: {
      ...lead.document,
      phrases: phrasesIn(lead.document),
      asTyped: typedLabels(referralForms[lead.kind].fields),
    },
    reference: leadReference(lead.number),
    notes: notes.map(withIsoDate),
  };
}

/** Adds a note, with the state that the lead is in from then on. One that became a home stays that. */
export async function workLead(
  tx: Db,
  visit: Visit,
  leadId: string,
  { id, version, status, text, homeId }: LeadStep,
) {
  await lockFor(tx, leadId);
  const lead = await getLead(tx, visit.reach, leadId);
  if (await tx.existsBy(LeadNote, { id, leadId, status })) return;
  if (lead.homeId && lead.homeId !== homeId)
    throw new Problem(409, 'This lead has already become a home.');
  if (homeId && !(reachesHome(visit.reach, homeId.toLowerCase()) && (await findHome(tx, homeId))))
    throw refuse('homeId', 'Name one of our homes');
  await updateVersion(tx, StoredLead, { id: leadId, version }, { status, homeId: homeId ?? null });
  await tx.insert(LeadNote, { id, leadId, status, text, authorName: visit.caller.name });
  await audit(tx, visit, {
    action: 'lead.update',
    providerId: homeId,
    subjectId: leadId,
    details: { status: { from: lead.status, to: status } },
  });
}

export async function markApplied(tx: Db, { leadId, providerId, by }: DataOf<typeof leadApplied>) {
  await lockFor(tx, leadId);
  const { version, homeId } = await getLead(tx, fullReach, leadId);
  if (homeId) return;
  const step = { id: randomUUID(), version, status: 'became-a-home', homeId: providerId } as const;
  await workLead(tx, { ...by, reach: fullReach }, leadId, step);
}

export function countSources(db: Db, reach: Reach) {
  const lead = rowsOf(StoredLead);
  const each = derived(
    select({ source: sql<string>`unnest(${lead.sources})`, homeId: lead.homeId })
      .from(lead)
      .where(leadInReach(reach, lead)),
  );
  return readAll(
    db,
    select({ id: each.source, leads: countRows(), homes: countRows(isSet(each.homeId)) })
      .from(each)
      .groupBy(each.source)
      .orderBy('homes', 'desc')
      .orderBy('leads', 'desc')
      .orderBy('id'),
  );
}

export const leadTodos = todoSource({
  kind: 'leads',
  about: 'home',
  only: 'staff',
  permission: WORK_LEADS,
  ofAllHomes: true,
  rows(_audience, { reach }) {
    const [lead, agency] = [rowsOf(StoredLead), rowsOf(AgencySettings)];
    return select({
      ...pick(lead, 'id', 'name', 'kind'),
      providerId: sql<null>`NULL::uuid`,
      at: lead.createdAt,
      program: scalar(select(pick(agency, 'referralProgram')).from(agency)),
    })
      .from(lead)
      .where(and(is(lead.status, 'new'), leadInReach(reach, lead)));
  },
  describe: ({ id, name, kind, program }) => ({
    title: { text: 'Contact {{name}}', values: { name } },
    detail: { text: '{{form, term}}', values: { form: referralTitle(kind, program) } },
    clock: 'waiting',
    link: `${formPaths.leads}?id=${id}`,
  }),
});
