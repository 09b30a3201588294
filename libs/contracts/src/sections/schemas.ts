import * as z from 'zod';
import { NOT_SERVED } from '../agency/states';
import { pageQuery } from '../common/paging';
import { confirmed } from '../common/problem';
import {
  calendarDate,
  clockTime,
  clockTimes,
  emailAddress,
  orRequired,
  phoneNumber,
  requiredText,
  version,
} from '../common/values';
import { ruleMessage } from '../language/phrased';
import { MAX_RICH_TEXT } from '../rich-text/plain-text';
import { NOT_A_LINK, webAddress } from '../rich-text/web-address';
import {
  emptyValue,
  isLink,
  isList,
  linkName,
  sizedFiles,
  type Field,
  type Fields,
  type Value,
  type Values,
  type ValuesOf,
} from './fields';
import type { Section } from './section';

const MAX_CENTS = 100_000_000;

/** `unanswered` asks for one that is required only while it is shown. */
const isRequired = ({ required, when }: Field) => required && !when;

function filledSchema(field: Field): z.ZodType<Value> {
  switch (field.kind) {
    case 'text':
      return requiredText(field.max ?? 200, field.missing);
    case 'rich':
      return requiredText(MAX_RICH_TEXT, field.missing);
    case 'url':
      return requiredText(2000, field.missing)
        .refine(webAddress, NOT_A_LINK)
        .overwrite((typed) => webAddress(typed) ?? typed);
    case 'lookup':
      return requiredText(200, field.missing ?? 'Choose one');
    case 'choice': {
      const offered = field.options.map((option) => field.labels?.[option] ?? option).join(', ');
      return z.enum(
        field.options,
        orRequired(
          field.served ? NOT_SERVED : ruleMessage('Choose one of: {{offered}}', { offered }),
          field.missing ?? 'Choose one',
        ),
      );
    }
    case 'choices':
    case 'ids':
    case 'lookups':
      return z
        .array(
          field.kind === 'choices'
            ? z.enum(field.options, field.served ? NOT_SERVED : undefined)
            : field.kind === 'ids'
              ? z.uuid()
              : requiredText(200),
        )
        .min(isRequired(field) ? 1 : 0, field.missing ?? 'Choose at least one')
        .max(200)
        .overwrite((chosen) => [...new Set(chosen)]);
    case 'rows':
      return z
        .array(bodySchema(field.fields) as z.ZodType<Values>)
        .min(isRequired(field) ? 1 : 0, {
          error: ruleMessage('Add at least one {{noun, term}}', { noun: field.noun }),
        })
        .max(field.max, {
          error: ruleMessage('There is room for at most {{max}}', { max: field.max }),
        });
    case 'files':
      return z
        .array(z.uuid())
        .min(isRequired(field) ? 1 : 0, field.missing ?? 'Choose at least one')
        .max(field.max, {
          error: ruleMessage('There is room for at most {{max}}', { max: field.max }),
        })
        .overwrite((ids) => [...new Set(ids)]);
    case 'time':
      return clockTime;
    case 'times':
      return clockTimes;
    case 'money': {
      const wrong = 'Enter an amount like 1,204.50';
      return z
        .int(orRequired(wrong))
        .min(field.negative ? -MAX_CENTS : 0, field.negative ? wrong : 'This cannot be negative')
        .max(MAX_CENTS, 'This amount is too large');
    }
    case 'password':
      return z
        .string(orRequired('Enter text', field.missing))
        .min(1, field.missing ?? 'Fill this in')
        .max(200, 'Use at most 200 characters');
    case 'date':
      return calendarDate(field.missing);
    case 'number': {
      const { min, max, decimals = 0 } = field;
      const range = { error: ruleMessage('Enter a number from {{min}} to {{max}}', { min, max }) };
      return z
        .number(orRequired('Enter a number'))
        .min(min, range)
        .max(max, range)
        .refine(
          (value) => Number(value.toFixed(decimals)) === value,
          decimals
            ? { error: ruleMessage('Use at most {{decimals}} decimals', { decimals }) }
            : 'Enter a whole number',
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
    case 'home':
    case 'row':
      return z.uuid(orRequired('Choose one', field.missing));
  }
}

/** A field is in many operations' schemas, and making those is a good part of a start. */
function onceForEach<Schema>(make: (field: Field) => Schema) {
  const made = new WeakMap<Field, Schema>();
  return (field: Field) => {
    const schema = made.get(field) ?? make(field);
    made.set(field, schema);
    return schema;
  };
}

/** What may be entered in a field, through the API, a form or an import. */
export const fieldSchema = onceForEach((field): z.ZodType<Value> => {
  const filled = filledSchema(field);
  return isRequired(field) || field.kind === 'boolean' || isList(field)
    ? filled
    : filled.nullable();
});

const givenSchema = onceForEach((field) =>
  isRequired(field) ? fieldSchema(field) : fieldSchema(field).optional(),
);

const shapeOf = (fields: Fields, schemaOf: (field: Field) => z.ZodType) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, schemaOf(field)]));

/** A set of fields in which the ones that are not required may be left out. */
export function valuesSchema(fields: Fields) {
  return z.strictObject(shapeOf(fields, givenSchema)) as z.ZodObject & z.ZodType<Values, Values>;
}

/** A body of declared fields and of whatever else it needs. A field that is left out is empty. */
export function bodySchema<
  const F extends Fields,
  More extends z.ZodRawShape = Record<never, never>,
>(fields: F, more?: More) {
  const shape = shapeOf(fields, (field) =>
    isRequired(field) ? fieldSchema(field) : fieldSchema(field).default(emptyValue(field)),
  );
  type Body = ValuesOf<F> & { [Name in keyof More]: z.output<More[Name]> };
  return z.strictObject({ ...shape, ...more }) as unknown as z.ZodType<Body>;
}

const confirming = ({ confirms }: Section) => (confirms ? { confirmed } : {});

export const newRowSchema = (section: Section) =>
  valuesSchema(section.fields).extend({ id: z.uuid(), ...confirming(section) });
export type NewRow = Values & { id: string };

export const rowChangeSchema = (section: Section) =>
  valuesSchema(section.fields)
    .partial()
    .extend({ version, ...confirming(section) });
export type RowChange = Values & { version: number };

const storedSchema = onceForEach((field): z.ZodType => {
  if (field.kind === 'boolean') return z.boolean();
  if (field.kind === 'rows') return z.array(z.object(storedShape(field.fields)));
  if (isList(field)) return z.array(z.string());
  const stored = field.kind === 'number' || field.kind === 'money' ? z.number() : z.string();
  return isRequired(field) ? stored : stored.nullable();
});

/** Declared fields as an answer holds them, with the name of whatever each link points to. */
export function storedShape(fields: Fields): z.ZodRawShape {
  const links = Object.entries(fields).filter(([, field]) => isLink(field));
  return {
    ...shapeOf(fields, storedSchema),
    ...Object.fromEntries(links.map(([name]) => [linkName(name), z.string().nullable()])),
  };
}

export function rowSchema(section: Section) {
  return z.object({
    id: z.uuid(),
    version: z.int(),
    ended: z.boolean(),
    openRequestId: z.uuid().nullable(),
    ...storedShape(section.fields),
    ...Object.fromEntries(
      sizedFiles(section.fields).map(({ sizeName }) => [
        sizeName,
        z.int().nullable().describe('Bytes'),
      ]),
    ),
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
