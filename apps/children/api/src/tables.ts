import { children, childSections, placements, respites, type Section } from '@hearth/contracts';
import { found, rootTable, sectionTable, type SectionTable } from '@hearth/server';
import { Column, Exclusion, Index } from 'typeorm';
import { checkChildImport } from './children/leaving-care';
import { checkPlacementImport } from './placements/check-import';

export const childTable: SectionTable = { ...rootTable(children), checkImport: checkChildImport };
Index('children_case_idx', { synchronize: false })(childTable.entity);
export const sectionTables = childSections.map((section) => sectionTable(section, childTable));
export const tableOf = (section: Section) =>
  found(sectionTables.find((table) => table.section === section));

export const placementTable: SectionTable = {
  ...sectionTable(placements, childTable),
  checkImport: checkPlacementImport,
};
export const respiteTable: SectionTable = { ...placementTable, section: respites };

const { entity } = placementTable;
// Staff have ended it. Until then a respite lasts through its last day.
Column('boolean', { default: false })(entity.prototype as object, 'closed');
Index(['providerId'])(entity);
Exclusion(
  'placements_one_home_excl',
  `USING gist (children.id_range(child_id, child_id, '[]') WITH &&, daterange(begin_date, end_date) WITH &&) WHERE (kind = 'Primary' AND NOT mistaken)`,
  { deferrable: 'INITIALLY IMMEDIATE' },
)(entity);

export const tables = [childTable, placementTable, ...sectionTables];
