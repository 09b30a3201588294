import {
  isFamily,
  isLink,
  linkName,
  requestReference,
  type Page,
  type RequestQuery,
  type RequestSummary,
  type RequestThread,
} from '@hearth/contracts';
import { aboutChild, type HomeVisit } from '../access/visit';
import type { Db } from '../database/database';
import { withIsoDate } from '../database/iso-date';
import { queryPage } from '../database/paging';
import { found } from '../http/problem';
import { getRow } from '../sections/read-rows';
import { linkedTable } from '../sections/section-table';
import { deskTopic, visibleRequests, type Desk } from './desk';

type Dated<Thing> = Omit<Thing, 'createdAt'> & { createdAt: Date };
type Selected = Dated<Omit<RequestThread, 'reference' | 'messages'>> & { number: number };

const homeRequests = (desk: Desk, { caller }: HomeVisit) => `
  SELECT q.id, q.number, q.service, q.kind, q.section, q.row_id AS "rowId", q.row_heading AS "rowHeading",
    q.child_id AS "childId",
    (SELECT name FROM children.published_known_children WHERE id = q.child_id AND provider_id = q.provider_id) AS "childName",
    q.proposal, q.status, q.unread_since IS NOT NULL AS unread, q.created_at AS "createdAt",
    first.text AS description
  FROM shared.requests q
  JOIN shared.request_messages first ON first.id = q.id
  WHERE q.provider_id = $1 AND ${visibleRequests(desk, caller)}`;

const MESSAGES = `
  SELECT id, author_id AS "authorId", author_name AS "authorName", from_staff AS "fromStaff",
    text, outcome, created_at AS "createdAt",
    (SELECT coalesce(json_agg(json_build_object('id', f.id, 'name', f.name) ORDER BY f.created_at), '[]')
     FROM shared.request_attachments a JOIN shared.files f ON f.id = a.file_id
     WHERE a.message_id = m.id) AS files
  FROM shared.request_messages m WHERE request_id = $1 ORDER BY created_at`;

const summarize = (request: Selected) => ({
  ...withIsoDate(request),
  reference: requestReference(request.number),
});

export async function listRequests(
  db: Db,
  desk: Desk,
  visit: HomeVisit,
  query: RequestQuery,
): Promise<Page<RequestSummary>> {
  const page = await queryPage<Selected>(
    db,
    {
      select: `${homeRequests(desk, visit)} AND ($2::text IS NULL OR q.status = $2)
        AND ($3::text IS NULL OR q.section = $3) AND ($4::uuid IS NULL OR q.child_id = $4)`,
      orderBy: `unread DESC, q.status <> 'open', q.number DESC`,
      parameters: [visit.home.id, query.status, query.section, query.child],
    },
    query,
  );
  return { ...page, items: page.items.map(summarize) };
}

/** A proposal reads like a row: each link has its name beside it. */
async function namedProposal(db: Db, desk: Desk, { proposal, section: name }: Selected) {
  const section = deskTopic(desk, name)?.table?.section;
  if (!proposal || !section) return null;
  const named = { ...proposal };
  for (const [property, field] of Object.entries(section.fields)) {
    if (!isLink(field) || !proposal[property]) continue;
    const [linked] = await db.query<[{ name: string }]>(
      `SELECT name FROM ${linkedTable(section, field)} WHERE id = $1`,
      [proposal[property]],
    );
    named[linkName(property)] = linked.name;
  }
  return named;
}

export async function getThread(
  db: Db,
  desk: Desk,
  visit: HomeVisit,
  id: string,
): Promise<RequestThread> {
  const [selected] = await db.query<Selected[]>(`${homeRequests(desk, visit)} AND q.id = $2`, [
    visit.home.id,
    id,
  ]);
  const request = found(selected);
  const messages = await db.query<Dated<RequestThread['messages'][number]>[]>(MESSAGES, [id]);
  return {
    ...summarize(request),
    proposal: await namedProposal(db, desk, request),
    messages: messages.map(withIsoDate),
  };
}

/** Throws unless the caller may have this file of a thread. Returns the child that it is about, if any. */
export async function reachAttachment(
  db: Db,
  desk: Desk,
  visit: HomeVisit,
  id: string,
  fileId: string,
) {
  const { messages, section, childId, rowId, proposal } = await getThread(db, desk, visit, id);
  found(messages.flatMap(({ files }) => files).find((file) => file.id === fileId));
  // A proposed file that staff have since replaced may have been the wrong child's.
  const table = deskTopic(desk, section)?.table;
  if (table && rowId && isFamily(visit.caller) && Object.values(proposal ?? {}).includes(fileId)) {
    const row = await getRow(db, table, aboutChild(visit, childId), rowId);
    found(Object.values(row).find((value) => value === fileId));
  }
  return childId;
}
