import { ANSWER_REQUESTS, can, type Section, type Values } from '@hearth/contracts';
import type { RowVisit } from '../access/visit';
import type { Db } from '../database/database';

/**
 * Staff may file what came with a request: under the child that the request is about, or else under
 * its home. Gives the row's `fileId` if it is such a file, as a value that needs no other proof.
 */
export async function sentWithRequest(
  db: Db,
  section: Section,
  visit: RowVisit,
  { fileId }: Values,
): Promise<Values> {
  if (!fileId || !can(visit.caller, ANSWER_REQUESTS)) return {};
  const ofChild = section.owner === 'child';
  const sent = await db.query<unknown[]>(
    `SELECT FROM shared.requests q
     JOIN shared.request_messages m ON m.request_id = q.id
     JOIN shared.request_attachments a ON a.message_id = m.id
     WHERE a.file_id = $1 AND ${ofChild ? 'q.child_id = $2' : 'q.provider_id = $2 AND q.child_id IS NULL'}`,
    [fileId, ofChild ? visit.child?.id : visit.home?.id],
  );
  return sent.length > 0 ? { fileId } : {};
}
