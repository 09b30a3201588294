import {
  listOf,
  type Field,
  type FieldError,
  type Permission,
  type Phrase,
  type Row,
  type Section,
  type Values,
  type View,
} from '@hearth/contracts';
import { snakeCase } from 'change-case';
import type { Expression } from 'kysely';
import {
  Check,
  Column,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  Unique,
  type ColumnOptions,
} from 'typeorm';
import type { Reach } from '../access/reach';
import type { Actor, RowVisit } from '../access/visit';
import { LookupEntry } from '../agency/agency.entities';
import type { ColumnSet } from '../database/column-set';
import type { Db } from '../database/database';
import type { Condition } from '../database/sql';
import { StoredFile } from '../files/file.entity';
import type { RequestRecord } from '../requests/request.entities';
import type { Changes } from './changes';
import type { Ledger, Remark } from './ledger';
import { ownerOf, owners, type Owner } from './owners';
import type { AnyRows } from './stored-columns';
import type { StoredRow } from './stored-row';
import { tableName } from './table-name';

/** A section and where its rows are stored. */
export interface SectionTable {
  section: Section;
  entity: new () => StoredRow;
  owner: Owner;
  /** The property that holds a row's home or child. In their own tables, that is the row's id. */
  ownerKey: 'id' | Owner['key'];

  /** For a table of amounts, whose rows an import tells apart in a way of their own. */
  ledger?: Ledger;

  /** The fields that a family reads otherwise than staff do. */
  forFamily?: (row: AnyRows, homeId: Expression<string | null>) => ColumnSet;
  /** The caller sees the row, but may not open its file. */
  withholdsFile?: (db: Db, visit: RowVisit, id: string) => Promise<boolean>;
  /** Refuses whoever may edit records, but not these. */
  beforeWrite?: (tx: Db, visit: RowVisit) => Promise<void>;
  /** What else a change to a row entails, once it is saved. It may still refuse. */
  afterChange?: (tx: Db, id: string, changes: Changes) => Promise<void>;
  /** The same for a new row too. `was` is absent for that. */
  afterWrite?: (tx: Db, visit: RowVisit, row: Row, was?: Row) => Promise<void>;
  /** What a person is to confirm of a write that has just been made, in a section that `confirms`. */
  consequences?: (tx: Db, visit: RowVisit, row: Row, was?: Row) => Promise<Phrase[]>;
  /** May refuse a family's proposal, and does what it entails. */
  onPropose?: (tx: Db, visit: RowVisit, proposal: Values) => Promise<void>;
  /** For those who have this permission, its open proposals are in a to-do of its own, and not among the requests. */
  queuedFor?: Permission;
  afterDecline?: (tx: Db, visit: RowVisit) => Promise<void>;
  /** Keeps rows out of an export, beyond those of homes and children that are out of reach. */
  inReach?: (reach: Reach, column: (name: string) => Expression<unknown>) => Condition;
  /** What accepting a family's proposal entails, once its row is made. */
  afterAccept?: (tx: Db, visit: RowVisit, row: Row, request: RequestRecord) => Promise<void>;
  /** A rule over many rows, for an import to apply to those that it is about to save. It gets them in batches. */
  checkImport?: (
    db: Db,
    rows: { line: number; row: StoredRow; changes?: Changes }[],
  ) => Promise<(FieldError & { line: number })[]>;
  /** What the preview of an import says of its planned rows, beyond their values. */
  importRemarks?: (tx: Db) => Promise<Remark[]>;
  /** What an import or its undoing entails, once its planned rows are saved or `removed`. */
  afterImport?: (tx: Db, actor: Actor) => Promise<void>;
  /** The rule compares the rows of one home or child, so they come in one batch. */
  checksTogether?: boolean;
  /** Columns, as `schema.table.column`, that hold a row's id and do not keep an undo from removing it. */
  heldLooselyBy?: string[];
  /** Something has come to depend on a row, without holding its id, since it was imported. */
  reliedOn?: (row: AnyRows, since: Expression<Date | null>) => Condition;
}

/** The table or view that a link points into. */
export function linkedView(
  section: Section,
  field: Field<'file' | 'row' | 'home'>,
): View<{ id: string; name: string }> {
  if (field.kind === 'row') return { name: tableName({ ...section, name: field.section }) };
  return field.kind === 'file' ? { name: 'shared.files' } : owners.home.view;
}

/** The column of that table which names a row. */
export const namedBy = (field: Field) => ((field.kind === 'row' && field.by) || 'name') as 'name';

export function columnOf(field: Field): ColumnOptions {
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
    case 'choices':
    case 'lookups':
      return { type: 'text', array: true };
    case 'ids':
    case 'files':
      return { type: 'uuid', array: true };
    case 'rows':
      return { type: 'jsonb' };
    case 'money':
      return { type: 'integer', nullable };
    case 'file':
    case 'home':
    case 'row':
      return { type: 'uuid', nullable };
    default:
      return { type: 'text', nullable };
  }
}

function checkOf(column: string, field: Field): string {
  const conditions = [
    field.notBefore && `"${column}" >= "${snakeCase(field.notBefore)}"`,
    field.kind === 'number' && `"${column}" BETWEEN ${field.min} AND ${field.max}`,
    field.kind === 'lastFour' && `"${column}" ~ '^[0-9]{4}$'`,
  ];
  return conditions.filter(Boolean).join(' AND ');
}

/** An entry is held by its id. Where the list only suggests, a second column holds other words. */
function referToList(entity: SectionTable['entity'], section: Section, name: string, field: Field) {
  const row = entity.prototype as StoredRow;
  const ownWords = field.kind === 'text';
  Column('uuid', { nullable: ownWords || !field.required })(row, `${name}Id`);
  ForeignKey(() => LookupEntry)(row, `${name}Id`);
  if (!ownWords) return;
  Column('text', { nullable: true })(row, name);
  const column = snakeCase(name);
  const check = `num_nonnulls(${column}, ${column}_id) ${field.required ? '=' : '<='} 1`;
  Check(snakeCase(`${section.name} ${name} check`), check)(entity);
}

/** A decorated class and not an EntitySchema, since TypeORM cannot link the one kind to the other. */
function entityOf(section: Section) {
  const entity = class {} as SectionTable['entity'];
  const row = entity.prototype as StoredRow;
  Object.defineProperty(entity, 'name', { value: tableName(section) });
  Entity({ schema: snakeCase(section.service), name: snakeCase(section.name) })(entity);
  PrimaryColumn('uuid')(row, 'id');
  Column('integer', { default: 1 })(row, 'version');

  for (const [name, field] of Object.entries(section.fields)) {
    if (listOf(field)) {
      referToList(entity, section, name, field);
      continue;
    }
    Column(columnOf(field))(row, name);
    const check = checkOf(snakeCase(name), field);
    if (check) Check(snakeCase(`${section.name} ${name} check`), check)(entity);
    if (field.kind === 'file') ForeignKey(() => StoredFile)(row, name);
    if (field.kind === 'row') ForeignKey(linkedView(section, field).name)(row, name);
  }
  return entity;
}

/** The table of the homes, or of the children, themselves. */
export function rootTable(section: Section): SectionTable {
  const entity = entityOf(section);
  // These are on expressions, such as the number without its leading zeros, which only a migration can say.
  for (const index of ['number_key', 'search_idx', 'order_idx'])
    Index(`${section.name}_${index}`, { synchronize: false })(entity);
  return { section, entity, owner: ownerOf(section), ownerKey: 'id' };
}

/** The table of a section whose rows each belong to a home or a child. `root` is absent where another service keeps those. */
export function sectionTable(section: Section, root?: SectionTable): SectionTable {
  const entity = entityOf(section);
  const row = entity.prototype as StoredRow;
  const owner = ownerOf(section);
  Column('uuid')(row, owner.key);
  if (root) ForeignKey(() => root.entity)(row, owner.key);
  Column('text', { nullable: true })(row, 'externalId');
  Unique([owner.key, 'externalId'])(entity);
  // Set by a trigger. It orders the rows that begin on one day, or on none.
  if (section.succeeds) Column('timestamptz', { nullable: true })(row, 'addedAt');
  // The row that ended this one on its first day. Without it, this one would look called off.
  if (section.succeeds) Column('uuid', { nullable: true })(row, 'replacedById');
  return { section, entity, owner, ownerKey: owner.key };
}
