import { previousChildren } from '@hearth/children-contract';
import { sqlList } from '@hearth/server/database';
import { tables } from '../tables';

const notForRespite = tables
  .filter(({ section }) => section.notForRespite)
  .map(({ section }) => section.name);

/** A request about a child is as private as the record that it is about. */
export const whileInSight = `EXISTS (
    SELECT FROM children.published_stays stay WHERE stay.child_id = q.child_id AND stay.provider_id = q.provider_id
      AND (q.section = '${previousChildren.name}' OR (stay.current AND (stay.kind = 'Primary' OR q.section NOT IN (${sqlList(notForRespite)}))))
  )`;
