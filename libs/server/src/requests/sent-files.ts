import { ANSWER_REQUESTS, can, type Section, type Values } from '@hearth/contracts';
import type { RowVisit } from '../access/visit';
import type { Db } from '../database/database';
import { hasRows } from '../database/read';
import { joinedOn, select } from '../database/select';
import { and, is, isNull } from '../database/sql';
import { rowsOf } from '../database/tables';
import { Attachment, Message, RequestRecord } from './request.entities';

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
  const [request, message, attached] = [rowsOf(RequestRecord), rowsOf(Message), rowsOf(Attachment)];
  const owned =
    section.owner === 'child'
      ? is(request.childId, visit.child?.id ?? null)
      : and(is(request.providerId, visit.home?.id ?? null), isNull(request.childId));
  const sent = select()
    .from(request)
    .innerJoin(message, joinedOn(is(message.requestId, request.id)))
    .innerJoin(attached, joinedOn(is(attached.messageId, message.id)))
    .where(and(is(attached.fileId, String(fileId)), owned));
  return (await hasRows(db, sent)) ? { fileId } : {};
}
