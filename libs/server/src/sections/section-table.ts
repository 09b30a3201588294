import type { Field, Section, Values } from '@hearth/contracts';
import { snakeCase } from 'change-case';
import { EntitySchema, type EntitySchemaColumnOptions, type EntitySchemaOptions } from 'typeorm';
import { StoredFile } from '../files/file.entity';

export type StoredRow = Values & { id: string; version: number };

/** A section and where its rows are stored. */
export interface SectionTable {
  section: Section;
  entity: EntitySchema<StoredRow>;
  /** The property that holds a row's home. A row of the homes table is its own. */
  homeKey: 'id' | 'providerId';
}

/** The SQL name of a section's table, which is also its entity's name. */
export const tableName = ({ service, name }: Pick<Section, 'service' | 'name'>) =>
  `${snakeCase(service)}.${snakeCase(name)}`;

/** The table that a `file` or `row` field points into. Each has an `id` and a `name`. */
export const linkedTable = (section: Section, field: Field<'file' | 'row'>) =>
  field.kind === 'file' ? 'shared.files' : tableName({ ...section, name: field.section });

function columnOf(field: Field): EntitySchemaColumnOptions {
  const nullable = !field.required;
  switch (field.kind) {
    case 'boolean':
      return { type: 'boolean', default: false };
    case 'date':
      return { type: 'date', nullable };
    case 'number':
      return field.decimals
        ? { type: 'numeric', precision: 12, scale: field.decimals, nullable }
        : { type: 'integer', nullable };
    case 'file':
    case 'row':
      return { type: 'uuid', nullable };
    default:
      return { type: 'text', nullable };
  }
}

function checksOf(section: Section) {
  return Object.entries(section.fields).flatMap(([property, field]) => {
    const column = `"${snakeCase(property)}"`;
    const expressions = [
      field.notBefore && `${column} >= "${snakeCase(field.notBefore)}"`,
      field.kind === 'number' && `${column} BETWEEN ${field.min} AND ${field.max}`,
      field.kind === 'lastFour' && `${column} ~ '^[0-9]{4}$'`,
    ].filter(Boolean);
    const name = snakeCase(`${section.name} ${property} check`);
    return expressions.length > 0 ? [{ name, expression: expressions.join(' AND ') }] : [];
  });
}

const foreignKey = (column: string, target: string | typeof StoredFile) => ({
  target,
  columnNames: [column],
  referencedColumnNames: ['id'],
});

function entityOf(section: Section, own: Partial<EntitySchemaOptions<StoredRow>>) {
  const fields = Object.entries(section.fields);
  const links = fields.flatMap(([name, field]) => {
    if (field.kind === 'file') return [foreignKey(name, StoredFile)];
    return field.kind === 'row' ? [foreignKey(name, linkedTable(section, field))] : [];
  });
  return new EntitySchema<StoredRow>({
    ...own,
    name: tableName(section),
    schema: snakeCase(section.service),
    tableName: snakeCase(section.name),
    columns: {
      id: { type: 'uuid', primary: true },
      version: { type: 'integer', default: 1 },
      ...own.columns,
      ...Object.fromEntries(fields.map(([name, field]) => [name, columnOf(field)])),
    },
    checks: checksOf(section),
    foreignKeys: [...(own.foreignKeys ?? []), ...links],
  });
}

/** The table of the homes themselves. */
export function homesTable(section: Section): SectionTable {
  // Unique on an expression (the number without its leading zeros), which only a migration can say.
  const indices = [{ name: `${section.name}_number_key`, synchronize: false }];
  return { section, homeKey: 'id', entity: entityOf(section, { indices }) };
}

/** The table of a section whose rows each belong to a home. */
export function sectionTable(section: Section, homes: SectionTable): SectionTable {
  const entity = entityOf(section, {
    columns: { providerId: { type: 'uuid' }, externalId: { type: 'text', nullable: true } },
    uniques: [{ columns: ['providerId', 'externalId'] }],
    foreignKeys: [foreignKey('providerId', tableName(homes.section))],
  });
  return { section, homeKey: 'providerId', entity };
}
