import {
  isLink,
  linkName,
  requestReference,
  type Page,
  type RequestQuery,
  type RequestSummary,
  type RequestThread,
} from '@hearth/contracts';
import type { HomeVisit } from '../access/visit';
import type { Db } from '../database/database';
import { queryPage } from '../database/paging';
import { found } from '../http/problem';
import { linkedTable } from '../sections/section-table';
import { deskTable, type Desk } from './desk';

type Dated<Thing> = Omit<Thing, 'createdAt'> & { createdAt: Date };
type Selected = Dated<Omit<RequestThread, 'reference' | 'messages'>> & { number: number };

const HOME_REQUESTS = `
  SELECT q.id, q.number, q.kind, q.section, q.row_id AS "rowId", q.row_heading AS "rowHeading",
    q.proposal, q.status, q.unread_since IS NOT NULL AS unread, q.created_at AS "createdAt",
    first.text AS description
  FROM shared.requests q JOIN shared.request_messages first ON first.id = q.id
  WHERE q.service = $1 AND q.provider_id = $2`;

const MESSAGES = `
  SELECT id, author_id AS "authorId", author_name AS "authorName", from_staff AS "fromStaff",
    text, outcome, created_at AS "createdAt",
    (SELECT coalesce(json_agg(json_build_object('id', f.id, 'name', f.name) ORDER BY f.created_at), '[]')
     FROM shared.request_attachments a JOIN shared.files f ON f.id = a.file_id
     WHERE a.message_id = m.id) AS files
  FROM shared.request_messages m WHERE request_id = $1 ORDER BY created_at`;

const withIsoDate = <Thing extends { createdAt: Date }>(thing: Thing) => ({
  ...thing,
  createdAt: thing.createdAt.toISOString(),
});

const summarize = (request: Selected) => ({
  ...withIsoDate(request),
  reference: requestReference(request.number),
});

export async function listRequests(
  db: Db,
  desk: Desk,
  { home }: HomeVisit,
  query: RequestQuery,
): Promise<Page<RequestSummary>> {
  const page = await queryPage<Selected>(
    db,
    {
      select: `${HOME_REQUESTS}
        AND ($3::text IS NULL OR q.status = $3) AND ($4::text IS NULL OR q.section = $4)`,
      orderBy: `unread DESC, q.status <> 'open', q.number DESC`,
      parameters: [desk.service, home.id, query.status, query.section],
    },
    query,
  );
  return { ...page, items: page.items.map(summarize) };
}

/** A proposal reads like a row: each link has its name beside it. */
async function namedProposal(db: Db, desk: Desk, { proposal, section: name }: Selected) {
  const section = deskTable(desk, name)?.section;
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
  { home }: HomeVisit,
  id: string,
): Promise<RequestThread> {
  const parameters = [desk.service, home.id, id];
  const [selected] = await db.query<Selected[]>(`${HOME_REQUESTS} AND q.id = $3`, parameters);
  const request = found(selected);
  const messages = await db.query<Dated<RequestThread['messages'][number]>[]>(MESSAGES, [id]);
  return {
    ...summarize(request),
    proposal: await namedProposal(db, desk, request),
    messages: messages.map(withIsoDate),
  };
}
