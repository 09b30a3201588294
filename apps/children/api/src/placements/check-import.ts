import type { FieldError } from '@hearth/contracts';
import { noReach } from '@hearth/server/access';
import { agencyDate } from '@hearth/server/agency';
import { AuditEntry } from '@hearth/server/audit';
import {
  and,
  compare,
  exists,
  is,
  isAmong,
  not,
  or,
  rowsOf,
  select,
} from '@hearth/server/database';
import type { AnyRows, SectionTable } from '@hearth/server/sections';
import type { Expression } from 'kysely';
import type { placementRows } from '../own-rows';
import { historiesOf, type History, type StoredStay } from './history';
import { dateError, LEFT_CARE, overlapping, tookPlace, type Proposed } from './rules';

type Line = Proposed & { childId: string; placeName?: string | null; line?: number };

const sameDays = (row: Line, stored?: StoredStay) =>
  (['kind', 'beginDate', 'endDate', 'mistaken', 'canceled'] as const).every(
    (name) => row[name] === stored?.[name],
  );

function lineError(
  row: Line,
  history: History,
  others: Line[],
  today: string,
): FieldError | undefined {
  const stored = history.stays.find(({ id }) => id === row.id);
  if (row.kind === 'Respite' && !row.endDate) return dateError(row, history, stored);
  if (!tookPlace(row)) return undefined;
  const isOpen = (row.endDate ?? '9999') > today;
  if (stored?.closed && (isOpen || !tookPlace(stored))) {
    return {
      field: 'endDate',
      message: 'Staff have ended this placement, and an import does not reopen it. Export again.',
    };
  }
  if (isOpen && history.leftCare) return { field: 'endDate', message: LEFT_CARE };
  const other = overlapping({ ...row, closed: stored?.closed }, others);
  if (!other) return dateError(row, history, stored);
  const which = other.line ? `on line ${other.line}` : `on record from ${other.beginDate}`;
  return {
    field: 'beginDate',
    message: `This overlaps the child's ${row.kind === 'Respite' ? 'respite' : 'placement'} ${which}. A child has one home at a time.`,
  };
}

/** Holds each line whose days are new to the rules of the forms. */
export const checkPlacementImport: SectionTable['checkImport'] = async (db, rows) => {
  const lines = rows.map(({ line, row }) => ({ ...(row as unknown as Line), line }));
  const histories = await historiesOf(db, noReach, [
    ...new Set(lines.map(({ childId }) => childId)),
  ]);
  const stored = new Map(histories.flatMap(({ stays }) => stays.map((stay) => [stay.id, stay])));
  const changed = new Set(
    lines.filter((row) => !sameDays(row, stored.get(row.id))).map(({ id }) => id),
  );
  const children = new Map(
    histories.map((history) => {
      const others: Line[] = history.stays.filter(({ id }) => !changed.has(id));
      return [history.id, { history, others }];
    }),
  );
  const today = await agencyDate(db);

  return lines.flatMap((row) => {
    const { line } = row;
    if (!row.providerId && !row.placeName)
      return {
        line,
        field: 'providerId',
        message: 'Give a provider number or the name of the place.',
      };
    const child = children.get(row.childId);
    if (!child || !changed.has(row.id)) return [];
    const error = lineError(row, child.history, child.others, today);
    child.others.push({ ...row, closed: stored.get(row.id)?.closed });
    return error ? { line, ...error } : [];
  });
};

/** Since the stay was imported, the home has written or sent something about the child, or claimed mileage. */
export function homeHasActed(row: AnyRows, since: Expression<Date | null>) {
  const [stay, entry] = [row as unknown as ReturnType<typeof placementRows>, rowsOf(AuditEntry)];
  return exists(
    select()
      .from(entry)
      .where(
        and(
          is(entry.providerId, stay.providerId),
          compare(entry.at, '>', since),
          or(is(entry.childId, stay.childId), is(entry.section, 'mileage')),
          not(isAmong(entry.action, ['child.read', 'file.download'])),
        ),
      ),
  );
}
