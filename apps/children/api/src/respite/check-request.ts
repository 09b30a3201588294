import {
  publishedStays,
  respiteRequestFields,
  type NewRespiteRequest,
} from '@hearth/children-contract';
import { phrased, ruleErrors } from '@hearth/contracts';
import { isLivingThere, nameKnownTo, reachesCase, type HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  exists,
  is,
  isAnyOf,
  joinedOn,
  not,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { invalid, refuse } from '@hearth/server/http';
import { asColumns, shareRespiteDays } from '../own-rows';
import { lacksDays, livesThere } from './request-state';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';

export function requireSoundTimes({ beginDate, beginTime, endDate, endTime }: NewRespiteRequest) {
  if (beginDate === endDate && endTime <= beginTime)
    throw refuse('endTime', 'The pickup must be after the drop-off');
}

/** The children must live in the home, and have no respite and no other request on these days. */
export async function requireAskable(db: Db, { home, reach }: HomeVisit, asked: NewRespiteRequest) {
  const { id, childIds, beginDate, endDate } = asked;
  const errors = ruleErrors(respiteRequestFields, { beginDate, endDate }, home.today);
  if (errors.length > 0) throw invalid(errors);
  if (beginDate < home.today) throw refuse('beginDate', 'Enter a date that has not passed');

  const [own, other] = [rowsOf(publishedStays), rowsOf(publishedStays)];
  const [request, member] = [rowsOf(StoredRespiteRequest), rowsOf(RespiteChild)];
  const days = asColumns(asked);
  const booked = select()
    .from(other)
    .where(
      and(
        is(other.childId, own.childId),
        is(other.kind, 'Respite'),
        not(other.ended),
        shareRespiteDays(other, days),
      ),
    );
  const waiting = select()
    .from(member)
    .innerJoin(request, joinedOn(is(request.id, member.requestId), is(request.state, 'asked')))
    .where(
      and(
        is(member.childId, own.childId),
        compare(request.id, '<>', id),
        livesThere(request, member),
        lacksDays(request, member),
        shareRespiteDays(request, days),
      ),
    );
  const children = await readAll(
    db,
    select({
      ...pick(own, 'childId', 'beginDate'),
      name: nameKnownTo(home.id, own.childId).$notNull(),
      booked: exists(booked),
      waiting: exists(waiting),
    })
      .from(own)
      .where(and(isAnyOf(own.childId, childIds), is(own.providerId, home.id), isLivingThere(own))),
  );
  if (
    children.filter(({ childId }) => reachesCase(reach, home.id, childId)).length < childIds.length
  )
    throw refuse('childIds', 'Choose children who live in this home');
  for (const { name, ...child } of children) {
    if (child.beginDate > beginDate)
      throw refuse(
        'beginDate',
        phrased('{{name}} comes to you on {{date, day}}', { name, date: child.beginDate }),
      );
    if (child.booked)
      throw refuse('beginDate', phrased('{{name}} already has a respite on these days.', { name }));
    if (child.waiting)
      throw refuse(
        'beginDate',
        phrased('You have already asked for {{name}} on these days. Change that request instead', {
          name,
        }),
      );
  }
}
