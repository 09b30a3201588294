import { previousChildren, publishedStays } from '@hearth/children-contract';
import {
  and,
  exists,
  is,
  isAmong,
  not,
  or,
  rowsOf,
  select,
  type Table,
} from '@hearth/server/database';
import type { RequestRecord } from '@hearth/server/requests';
import { tables } from '../tables';

const notForRespite = tables
  .filter(({ section }) => section.notForRespite)
  .map(({ section }) => section.name);

/** A request about a child is as private as the record that it is about. */
export function whileInSight({ childId, providerId, section }: Table<RequestRecord>) {
  const stay = rowsOf(publishedStays);
  const open = and(
    stay.current,
    or(is(stay.kind, 'Primary'), not(isAmong(section, notForRespite))),
  );
  return exists(
    select()
      .from(stay)
      .where(
        and(
          is(stay.childId, childId),
          is(stay.providerId, providerId),
          or(is(section, previousChildren.name), open),
        ),
      ),
  );
}
