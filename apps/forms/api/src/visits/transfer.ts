import { publishedStays } from '@hearth/children-contract';
import { coversDay, type FieldError } from '@hearth/contracts';
import { needs, sightingNames, VISIT } from '@hearth/forms-contract';
import { isAnyOf, pick, readAll, rowsOf, select } from '@hearth/server/database';
import type { SectionTable } from '@hearth/server/sections';
import { groupBy } from '@hearth/server/transfer';
import { storedVisits, VisitStep, type StoredVisit } from './entities';
import { childIdsOf, visitInReach, writtenIn, type Placed } from './sight';

type Stay = { providerId: string | null; beginDate: string; endDate: string | null };

function lineErrors(row: StoredVisit, staysOf: Map<string, Stay[]>): FieldError[] {
  const stayed = (id: string, when: (stay: Stay) => boolean) =>
    staysOf.get(id)?.some((stay) => stay.providerId === row.providerId && when(stay));
  if (row.contact !== VISIT)
    return [
      ...sightingNames.flatMap((name) =>
        needs(
          row[name].length > 0,
          name,
          "This is for a visit. Put a note's children under about.",
        ),
      ),
      ...needs(row.status, 'status', 'A note is not approved. Leave this empty.'),
      ...needs(
        !row.about.every((id) => stayed(id, () => true)),
        'about',
        'This names a child who was never placed in this home. Import placements first.',
      ),
    ];
  const named = childIdsOf(row);
  return [
    ...needs(
      row.about.length > 0,
      'about',
      "This is for a note. Put a visit's children under seenAlone, seenWithOthers or notSeen.",
    ),
    ...needs(
      new Set(named).size < named.length,
      'seenAlone',
      'A child is in two of these columns.',
    ),
    ...sightingNames.flatMap((name) =>
      needs(
        !row[name].every((id) => stayed(id, (stay) => coversDay(stay, row.date))),
        name,
        'This names a child who was not in this home on that day. Import placements first.',
      ),
    ),
    ...needs(
      row.shared && row.status && row.status !== 'approved',
      'shared',
      'A visit is shared only once it is approved.',
    ),
  ];
}

const checkImport: SectionTable['checkImport'] = async (db, lines) => {
  const rows = lines.flatMap(({ line, row, changes }) =>
    changes && Object.keys(changes).length === 0
      ? []
      : { ...(row as unknown as StoredVisit), line },
  );
  const [stay, step] = [rowsOf(publishedStays), rowsOf(VisitStep)];
  const stays = await readAll(
    db,
    select(pick(stay, 'childId', 'providerId', 'beginDate', 'endDate'))
      .from(stay)
      .where(isAnyOf(stay.childId, rows.flatMap(childIdsOf))),
  );
  const steps = await readAll(
    db,
    select(pick(step, 'visitId'))
      .from(step)
      .where(
        isAnyOf(
          step.visitId,
          rows.map(({ id }) => id),
        ),
      ),
  );
  const staysOf = groupBy(stays, ({ childId }) => childId);
  const workedOn = new Set(steps.map(({ visitId }) => visitId));
  const frozen = {
    field: 'narrative',
    message: 'This was written or worked on in the portal, so no file changes it. Add an addendum.',
  };
  return rows.flatMap((row) =>
    (workedOn.has(row.id) ? [frozen] : lineErrors(row, staysOf)).map((error) => ({
      ...error,
      line: row.line,
    })),
  );
};

const placing = ['providerId', 'date', 'about', ...sightingNames, ...writtenIn];

export const visitTable: SectionTable = {
  ...storedVisits,
  checkImport,
  inReach: (reach, column) =>
    visitInReach(reach, Object.fromEntries(placing.map((name) => [name, column(name)])) as Placed),
};
