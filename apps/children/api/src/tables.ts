import {
  childDocuments,
  children,
  childSections,
  placements,
  respites,
} from '@hearth/children-contract';
import type { Section } from '@hearth/contracts';
import { found } from '@hearth/server/http';
import { rootTable, sectionTable, type SectionTable } from '@hearth/server/sections';
import { Column, Exclusion, Index } from 'typeorm';
import { checkChildImport } from './children/check-child';
import { checkPlacementImport, homeHasActed } from './placements/check-import';

export const childTable: SectionTable = { ...rootTable(children), checkImport: checkChildImport };
Index('children_case_idx', { synchronize: false })(childTable.entity);
/** A family may have named itself in what it wrote, and in its file's name. `$2` is the home that is asking. */
const RELEASED = `(NOT r.withheld OR EXISTS (
  SELECT FROM shared.requests WHERE provider_id = $2 AND row_id = r.id AND kind = 'addition'
))`;

const asReleased = {
  description: `CASE WHEN ${RELEASED} THEN r.description END`,
  fileName: `(SELECT CASE WHEN ${RELEASED} THEN name ELSE concat('Document', substring(name FROM '[.][^.]+$')) END
    FROM shared.files WHERE id = r.file_id)`,
};

export const sectionTables = childSections.map((section): SectionTable => ({
  ...sectionTable(section, childTable),
  ...(section === childDocuments && { forFamily: asReleased }),
}));
export const tableOf = (section: Section) =>
  found(sectionTables.find((table) => table.section === section));

export const placementTable: SectionTable = {
  ...sectionTable(placements, childTable),
  checkImport: checkPlacementImport,
  checksTogether: true,
  reliedOn: homeHasActed,
};
export const respiteTable: SectionTable = { ...placementTable, section: respites };

const { entity } = placementTable;
// Staff have ended it. Until then a respite lasts through its last day.
Column('boolean', { default: false })(entity.prototype as object, 'closed');
// The placement whose start or end brought this stay to an end, and its last day until then. An undo reads them.
Column('uuid', { nullable: true })(entity.prototype as object, 'endedBy');
Column('date', { nullable: true })(entity.prototype as object, 'plannedEnd');
Index(['providerId'])(entity);
Exclusion(
  'placements_one_home_excl',
  `USING gist (children.id_range(child_id, child_id, '[]') WITH &&, daterange(begin_date, end_date) WITH &&) WHERE (kind = 'Primary' AND NOT mistaken AND NOT canceled)`,
  { deferrable: 'INITIALLY IMMEDIATE' },
)(entity);

export const tables = [childTable, placementTable, ...sectionTables];
