import { caseTeam, publishedStays } from '@hearth/children-contract';
import { isAgency, type Conversation, type Page, type PageQuery } from '@hearth/contracts';
import {
  caseInReach,
  known,
  nameKnownTo,
  unlessSealed,
  type HomeVisit,
} from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  columnNamed,
  exists,
  is,
  iso,
  joinedOn,
  lookUp,
  pick,
  queryPage,
  readOne,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { lineOf } from '@hearth/server/requests';
import { anyRowsOf } from '@hearth/server/sections';
import { TeamMessage, teamReference } from './team-messages';

/** They are as private as the case team itself, which a family sees while the child is with it. */
function sentFrom({ caller, reach, home }: HomeVisit, message: Table<TeamMessage>) {
  const [member, stay] = [anyRowsOf(caseTeam), rowsOf(publishedStays)];
  const childId = columnNamed<string>(member, 'childId');
  const staying = select()
    .from(stay)
    .where(and(is(stay.childId, childId), is(stay.providerId, home.id), stay.current));
  const text = unlessSealed(reach, message.providerId, message.text);
  return select({
    ...pick(message, 'id', 'number', 'authorId'),
    childId,
    text,
    line: lineOf(text),
    childName: nameKnownTo(home.id, childId),
    authorName: lookUp(known.actors.answer, 'name', message.authorId).$notNull(),
    withName: columnNamed<string>(member, 'name'),
    createdAt: iso(message.createdAt),
  })
    .from(message)
    .innerJoin(member, joinedOn(is(member.id, message.memberId)))
    .where(
      and(
        is(message.providerId, home.id),
        caseInReach(reach, { providerId: message.providerId, childId }),
        !isAgency(caller) && exists(staying),
      ),
    );
}

export async function listSent(
  db: Db,
  visit: HomeVisit,
  query: PageQuery,
): Promise<Page<Conversation>> {
  const message = rowsOf(TeamMessage);
  const page = await queryPage(db, sentFrom(visit, message).orderBy(message.number, 'desc'), query);
  const items = page.items.map((sent): Conversation => ({
    ...sent,
    reference: teamReference(sent),
    service: 'children',
    kind: 'team',
    providerId: visit.home.id,
    providerName: visit.home.name,
    section: caseTeam.name,
    rowHeading: null,
    status: 'done',
    unreadCount: 0,
    answerBy: null,
    late: false,
    last: { ...sent, outcome: null, at: sent.createdAt },
  }));
  return { ...page, items };
}

export async function readSent(db: Db, visit: HomeVisit, id: string) {
  const message = rowsOf(TeamMessage);
  const sent = await readOne(db, sentFrom(visit, message).where(is(message.id, id)));
  await audit(db, visit, {
    action: 'child.read',
    providerId: visit.home.id,
    childId: sent.childId,
    section: caseTeam.name,
    subjectId: id,
  });
  return { ...sent, reference: teamReference(sent) };
}
