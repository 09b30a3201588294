import { previousChildren } from '@hearth/contracts';
import { found, sqlList, tableTopic, type Desk, type DeskTopic } from '@hearth/server';
import { previousChild } from './homes/home-children';
import { respiteTable, tables } from './tables';

const previous: DeskTopic = {
  topic: previousChildren,
  find: async (db, visit, { childId }) => ({
    childId: found(childId ? await previousChild(db, visit, childId) : undefined).id,
  }),
};

const notForRespite = tables
  .filter(({ section }) => section.notForRespite)
  .map(({ section }) => section.name);

export const desk: Desk = {
  service: 'children',
  topics: [...[...tables, respiteTable].map(tableTopic), previous],
  // A request about a child is as private as the record that it is about.
  familySees: `EXISTS (
    SELECT FROM children.published_stays stay WHERE stay.child_id = q.child_id AND stay.provider_id = q.provider_id
      AND (q.section = '${previousChildren.name}' OR (stay.current AND (stay.kind = 'Primary' OR q.section NOT IN (${sqlList(notForRespite)}))))
  )`,
};
