import {
  formPaths,
  referralForms,
  WORK_LEADS,
  type LeadQuery,
  type LeadStep,
  type ReferralKind,
} from '@hearth/forms-contract';
import { findHome, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  hasWords,
  iso,
  lockFor,
  queryPage,
  updateVersion,
  withIsoDate,
  type Db,
} from '@hearth/server/database';
import { found, Problem, refuse } from '@hearth/server/http';
import type { TodoSource } from '@hearth/server/todos';
import { LeadNote, StoredLead } from './entities';
import { leadReference } from './refer';

export function listLeads(db: Db, query: LeadQuery) {
  const select = `
    SELECT id, version, 'F-' || number AS reference, kind, status, name, sources, home_id AS "homeId", ${iso('created_at')} AS "createdAt"
    FROM forms.leads WHERE ($1::text IS NULL OR status = $1) AND ${hasWords(`name || ' F-' || number::text`, '$2')}`;
  return queryPage(
    db,
    {
      select,
      orderBy: `status IN ('became-a-home', 'closed'), number DESC`,
      parameters: [query.status, query.search],
    },
    query,
  );
}

export async function readLead(db: Db, id: string) {
  const lead = found(await db.findOneBy(StoredLead, { id }));
  const notes = await db.find(LeadNote, { where: { leadId: id }, order: { createdAt: 'ASC' } });
  return {
    ...withIsoDate(lead),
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
  const lead = found(await tx.findOneBy(StoredLead, { id: leadId }));
  if (await tx.existsBy(LeadNote, { id, leadId, status })) return;
  if (lead.homeId && lead.homeId !== homeId)
    throw new Problem(409, 'This lead has already become a home.');
  if (homeId && !(await findHome(tx, homeId))) throw refuse('homeId', 'Name one of our homes');
  await updateVersion(tx, StoredLead, { id: leadId, version }, { status, homeId: homeId ?? null });
  await tx.insert(LeadNote, { id, leadId, status, text, authorName: visit.caller.name });
  await audit(tx, visit, {
    action: 'lead.update',
    providerId: homeId,
    subjectId: leadId,
    details: { status: { from: lead.status, to: status } },
  });
}

export const countSources = (db: Db): Promise<object[]> =>
  db.query(
    `SELECT source AS id, count(*) AS leads, count(home_id) AS homes FROM forms.leads, unnest(sources) source GROUP BY 1 ORDER BY homes DESC, leads DESC, 1`,
  );

export const leadTodos: TodoSource<{ id: string; name: string; kind: ReferralKind }> = {
  kind: 'leads',
  only: 'staff',
  permission: WORK_LEADS,
  ofAllHomes: true,
  sql: () =>
    `SELECT id, NULL::uuid AS provider_id, created_at AS at, name, kind FROM forms.leads WHERE status = 'new'`,
  describe: ({ id, name, kind }) => ({
    title: { text: 'Contact {{name}}', values: { name } },
    detail: { text: referralForms[kind].title },
    clock: 'waiting',
    link: `${formPaths.leads}?id=${id}`,
  }),
};
