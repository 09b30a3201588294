import {
  caseTeam,
  childContacts,
  childDocuments,
  childPhotos,
  children,
  childSections,
  placements,
  respites,
} from '@hearth/children-contract';
import type { Section } from '@hearth/contracts';
import {
  and,
  coalesce,
  columnNamed,
  exists,
  is,
  isSet,
  lookUp,
  not,
  onlyIf,
  or,
  rowsOf,
  select,
  type Table,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { found } from '@hearth/server/http';
import { RequestRecord } from '@hearth/server/requests';
import {
  rootTable,
  sectionTable,
  type AnyRows,
  type SectionTable,
  type Stored,
} from '@hearth/server/sections';
import { sql, type Expression } from 'kysely';
import { Column, Exclusion, Index } from 'typeorm';
import { checkChildImport } from './children/check-child';
import { checkPlacementImport, homeHasActed } from './placements/check-import';

export const childTable: SectionTable = { ...rootTable(children), checkImport: checkChildImport };
Index('children_case_idx', { synchronize: false })(childTable.entity);
Index(['birthDate'])(childTable.entity);
// When the child came into Hearth. A trigger sets it, also for an import.
Column('date', { nullable: true })(childTable.entity.prototype as object, 'addedOn');

/** A file's name with nothing of its own but the extension. */
const plainName = (word: string, fileId: Expression<string | null>) =>
  onlyIf(
    isSet(fileId),
    sql`concat(${sql.lit(word)}, substring(${lookUp(StoredFile, 'name', fileId)} FROM '[.][^.]+$'))`,
  );

/** A family may have named itself in what it wrote, and in its file's name. */
function asReleased(row: AnyRows, homeId: Expression<string | null>) {
  const paper = row as unknown as Table<Stored<typeof childDocuments.fields>>;
  const request = rowsOf(RequestRecord);
  const sentByHome = select()
    .from(request)
    .where(
      and(
        is(request.providerId, homeId),
        is(request.rowId, paper.id),
        is(request.kind, 'addition'),
      ),
    );
  const released = or(not(paper.withheld), exists(sentByHome));
  const name = lookUp(StoredFile, 'name', paper.fileId);
  return {
    description: onlyIf(released, paper.description),
    fileName: coalesce(onlyIf(released, name), plainName('Document', paper.fileId)),
  };
}

const asNameless = (row: AnyRows) => ({
  fileName: plainName('Photo', columnNamed<string | null>(row, 'fileId')),
});

export const sectionTables = childSections.map((section): SectionTable => ({
  ...sectionTable(section, childTable),
  ...(section === childDocuments && { forFamily: asReleased }),
  ...(section === childPhotos && { forFamily: asNameless }),
}));
export const tableOf = (section: Section) =>
  found(sectionTables.find((table) => table.section === section));

export const placementTable: SectionTable = {
  ...sectionTable(placements, childTable),
  checkImport: checkPlacementImport,
  checksTogether: true,
  reliedOn: homeHasActed,
  heldLooselyBy: ['children.respite_children.stay_id'],
};
export const respiteTable: SectionTable = { ...placementTable, section: respites };

const { entity } = placementTable;
// Staff have ended it. Until then a respite lasts through its last day.
Column('boolean', { default: false })(entity.prototype as object, 'closed');
// The placement whose start or end, or the home whose closing, brought this stay to an end, and its last day until then. An undo reads them.
Column('uuid', { nullable: true })(entity.prototype as object, 'endedBy');
Column('date', { nullable: true })(entity.prototype as object, 'plannedEnd');
// What spoke against the home when staff gave their reason to go on, as phrases.
Column('jsonb', { default: [] })(entity.prototype as object, 'warnings');
Index(['providerId'])(entity);
Exclusion(
  'placements_one_home_excl',
  `USING gist (children.id_range(child_id, child_id, '[]') WITH &&, daterange(begin_date, end_date) WITH &&) WHERE (kind = 'Primary' AND NOT mistaken AND NOT canceled)`,
  { deferrable: 'INITIALLY IMMEDIATE' },
)(entity);

export const tables = [childTable, placementTable, ...sectionTables];

// For the search. They are on expressions, which only a migration can say.
Index('case_team_phone_idx', { synchronize: false })(tableOf(caseTeam).entity);
Index('child_contacts_phone_idx', { synchronize: false })(tableOf(childContacts).entity);
