import type { Section } from '@hearth/contracts';
import { sql } from 'kysely';
import { known } from '../access/known';
import { AuditEntry } from '../audit/audit';
import { select } from '../database/select';
import { and, compare, exists, is, isAmong, isSet, lookUp, or } from '../database/sql';
import { rowsOf, type Table } from '../database/tables';
import { found } from '../http/problem';
import { beyondOwner, columnsIn } from '../sections/rows-in-reach';
import type { SectionTable } from '../sections/section-table';
import { anyRowsOf } from '../sections/stored-columns';
import type { Viewer } from '../todos/source';
import { timelineSource, type TimelineSubject } from './source';

/** The change is not to a row that is kept from the viewer, such as one that names a sealed child. */
function isInSight(table: SectionTable, { reach }: Viewer, entry: Table<AuditEntry>) {
  const row = anyRowsOf(table.section);
  const conditions = beyondOwner(table, reach, columnsIn(row));
  const seen = select()
    .from(row)
    .where(and(is(row.id, entry.subjectId), ...conditions));
  return (
    conditions.length > 0 && or(compare(entry.section, '<>', table.section.name), exists(seen))
  );
}

const isChange = (tables: SectionTable[], viewer: Viewer, entry: Table<AuditEntry>) =>
  and(
    // What the `hearth` command loads, such as a whole agency's records, is no news.
    or(
      is(entry.action, 'record.update'),
      and(is(entry.action, 'record.create'), isSet(entry.actorId)),
    ),
    isAmong(
      entry.section,
      tables.map(({ section }) => section.name),
    ),
    ...tables.map((table) => isInSight(table, viewer, entry)),
  );

/** What one person did to one section in a day is one entry. */
const together = (entry: Table<AuditEntry>, { timeZone }: TimelineSubject) => [
  entry.section,
  entry.actorId,
  sql`(${entry.at} AT TIME ZONE ${timeZone})::date`,
];

const columnsOf = (entry: Table<AuditEntry>) => ({
  id: sql<string>`min(${entry.id})`,
  at: sql<Date>`max(${entry.at})`,
  section: entry.section,
  added: sql<boolean>`bool_and(${entry.action} = 'record.create')`,
  name: lookUp(known.actors.answer, 'name', entry.actorId),
});

interface Change {
  section: string | null;
  added: boolean;
  name: string | null;
}

function describe(tables: SectionTable[], change: Change, linkTo: (section: Section) => string) {
  const { section } = found(tables.find((one) => one.section.name === change.section));
  return {
    title: {
      text: change.added ? 'Added to: {{title, term}}' : 'Changed: {{title, term}}',
      values: { title: section.title },
    },
    detail: change.name ? { text: 'By {{name}}', values: { name: change.name } } : undefined,
    link: linkTo(section),
  };
}

/** Which of a home's sections changed and who did it, from the audit trail. Never the values. */
export const homeChanges = (tables: SectionTable[]) =>
  timelineSource({
    kind: 'changes',
    about: 'home',
    rows(viewer: Viewer, subject: TimelineSubject) {
      const entry = rowsOf(AuditEntry);
      return select({ ...columnsOf(entry), providerId: entry.providerId })
        .from(entry)
        .where(isChange(tables, viewer, entry))
        .groupBy([entry.providerId, ...together(entry, subject)]);
    },
    describe: (change) => describe(tables, change, ({ path }) => path),
  });

/** The same for a child. They are of no home, so only the child's timeline has them. */
export const childChanges = (tables: SectionTable[]) =>
  timelineSource({
    kind: 'changes',
    about: 'child',
    rows(viewer: Viewer, subject: TimelineSubject) {
      const entry = rowsOf(AuditEntry);
      const whose = { providerId: sql<null>`NULL::uuid`, childId: entry.childId };
      return select({ ...columnsOf(entry), ...whose })
        .from(entry)
        .where(isChange(tables, viewer, entry))
        .groupBy([entry.childId, ...together(entry, subject)]);
    },
    describe: (change) =>
      describe(
        tables,
        change,
        ({ path }) => `${path}${path.includes('?') ? '&' : '?'}child=${change.childId}`,
      ),
  });
