import { agencyToday } from '@hearth/contracts';
import type { SectionTable, StoredRow } from '@hearth/server';

interface Span {
  id: string;
  childId: string;
  beginDate: string;
  endDate: string | null;
  line?: number;
}

/** A child may move out and in on the same day. */
function overlap(a: Span, b: Span): boolean {
  const [begin, end] = [
    [a.beginDate, b.beginDate].sort()[1],
    [a.endDate ?? '9999', b.endDate ?? '9999'].sort()[0],
  ];
  return String(begin) < String(end);
}

const counts = ({ kind, mistaken }: StoredRow) => kind === 'Primary' && !mistaken;

/** Says by its line what the database would refuse without one. */
export const checkPlacementImport: SectionTable['checkImport'] = async (db, rows) => {
  const stored = await db.query<Span[]>(
    `SELECT id, child_id AS "childId", begin_date AS "beginDate", end_date AS "endDate" FROM children.placements
     WHERE kind = 'Primary' AND NOT mistaken AND child_id = ANY($1) AND id NOT IN (SELECT unnest($2::uuid[]))`,
    [rows.map(({ row }) => row['childId']), rows.map(({ row }) => row.id)],
  );
  const closed = await db.query<{ id: string; mistaken: boolean }[]>(
    'SELECT id, mistaken FROM children.placements WHERE closed AND id = ANY($1)',
    [rows.map(({ row }) => row.id)],
  );
  const endedByStaff = new Map(closed.map(({ id, mistaken }) => [id, mistaken]));
  const today = agencyToday();
  const ofChild = new Map<string, Span[]>();
  const add = (span: Span) =>
    ofChild.set(span.childId, [...(ofChild.get(span.childId) ?? []), span]);
  stored.forEach(add);

  return rows.flatMap(({ line, row }) => {
    if (!row['providerId'] && !row['placeName'])
      return {
        line,
        field: 'providerId',
        message: 'Give a provider number or the name of the place.',
      };
    if (row['kind'] === 'Respite' && !row['endDate'])
      return { line, field: 'endDate', message: 'A respite needs its last day.' };
    const isOpen = String(row['endDate'] ?? '9999') > today;
    if (endedByStaff.has(row.id) && !row['mistaken'] && (isOpen || endedByStaff.get(row.id))) {
      return {
        line,
        field: 'endDate',
        message: 'Staff have ended this placement, and an import does not reopen it. Export again.',
      };
    }
    if (!counts(row)) return [];
    const span = { ...(row as unknown as Span), line };
    const other = ofChild.get(span.childId)?.find((one) => overlap(one, span));
    add(span);
    const which = other?.line ? `on line ${other.line}` : `on record from ${other?.beginDate}`;
    return other
      ? {
          line,
          field: 'beginDate',
          message: `This overlaps the child's placement ${which}. A child has one home at a time.`,
        }
      : [];
  });
};
