import * as z from 'zod';
import { pageQuery } from '../common/paging';
import {
  calendarDate,
  emailAddress,
  orRequired,
  phoneNumber,
  requiredText,
} from '../common/values';
import { isLink, linkName, type Field, type Fields, type Value, type Values } from './fields';
import type { Section } from './section';

function filledSchema(field: Field): z.ZodType<Value> {
  switch (field.kind) {
    case 'text':
      return requiredText(field.max ?? 200, field.missing);
    case 'lookup':
      return requiredText(200);
    case 'choice':
      return z.enum(field.options, orRequired(`Choose one of: ${field.options.join(', ')}`));
    case 'date':
      return calendarDate;
    case 'number': {
      const { min, max, decimals = 0 } = field;
      const range = `Enter a number from ${min} to ${max}`;
      return z
        .number(orRequired('Enter a number'))
        .min(min, range)
        .max(max, range)
        .refine(
          (value) => Number(value.toFixed(decimals)) === value,
          decimals ? `Use at most ${decimals} decimals` : 'Enter a whole number',
        );
    }
    case 'boolean':
      return z.boolean('Choose yes or no');
    case 'email':
      return emailAddress;
    case 'phone':
      return phoneNumber;
    case 'zip':
      return requiredText(20)
        .regex(/^\d{5}([- ]?\d{4})?$/, 'Enter a ZIP code like 67202')
        .transform((zip) => zip.replace(/^(\d{5})[- ]?(\d{4})$/, '$1-$2'));
    case 'lastFour':
      return requiredText(20)
        .regex(/^[\dXx*\s-]*\d{4}$/, 'Enter the tax number or its last four digits')
        .transform((number) => number.slice(-4));
    case 'file':
    case 'row':
      return z.uuid(orRequired('Choose one'));
  }
}

/** What may be entered in a field, through the API, a form or an import. */
export function fieldSchema(field: Field): z.ZodType<Value> {
  const filled = filledSchema(field);
  return field.required || field.kind === 'boolean' ? filled : filled.nullable();
}

const shapeOf = (fields: Fields, schemaOf: (field: Field) => z.ZodType) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, schemaOf(field)]));

/** A set of fields in which the ones that are not required may be left out. */
export function valuesSchema(fields: Fields) {
  const shape = shapeOf(fields, (field) =>
    field.required ? fieldSchema(field) : fieldSchema(field).optional(),
  );
  return z.strictObject(shape) as z.ZodObject & z.ZodType<Values, Values>;
}

export const newRowSchema = (section: Section) =>
  valuesSchema(section.fields).extend({ id: z.uuid() });
export type NewRow = Values & { id: string };

export const rowChangeSchema = (section: Section) =>
  valuesSchema(section.fields)
    .partial()
    .extend({ version: z.int32().min(1) });
export type RowChange = Values & { version: number };

function storedSchema(field: Field): z.ZodType {
  if (field.kind === 'boolean') return z.boolean();
  const stored = field.kind === 'number' ? z.number() : z.string();
  return field.required ? stored : stored.nullable();
}

export function rowSchema(section: Section) {
  const links = Object.entries(section.fields).filter(([, field]) => isLink(field));
  return z.object({
    id: z.uuid(),
    version: z.int(),
    ended: z.boolean(),
    openRequestId: z.uuid().nullable(),
    ...shapeOf(section.fields, storedSchema),
    ...Object.fromEntries(links.map(([name]) => [linkName(name), z.string().nullable()])),
  });
}

/** Rows sort by any field, and filter by any choice field, which may be repeated. */
export function rowQuerySchema(section: Section) {
  const filters = Object.entries(section.fields).flatMap(([name, field]) => {
    if (field.kind !== 'choice') return [];
    const option = z.enum(field.options);
    return [[name, z.union([option, z.array(option)]).optional()] as const];
  });
  return pageQuery.extend({
    sort: z.enum(Object.keys(section.fields)).default(section.sort.by),
    order: z.enum(['asc', 'desc']).default(section.sort.order),
    ...Object.fromEntries(filters),
  });
}
export interface RowQuery extends z.infer<typeof pageQuery> {
  sort: string;
  order: 'asc' | 'desc';
  [filter: string]: string | string[] | number | undefined;
}
