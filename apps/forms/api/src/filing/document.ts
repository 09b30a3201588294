import {
  factsBlock,
  heading,
  isShown,
  joinNames,
  tableBlock,
  valueText,
  type Block,
  type DocumentData,
  type Field,
  type Fields,
  type Lookups,
  type Translate,
  type Values,
} from '@hearth/contracts';
import type { FormDefinition } from '@hearth/forms-contract';

const BLANK_ROWS = 4;
/** More columns than this are too narrow on a page, so each row gets a list of its own. */
const WIDEST_TABLE = 6;
/** A longer label stands above its answer, and not beside it. */
const SHORT_LABEL = 60;

interface Writing {
  lookups: Lookups;
  /** The attachments that are named and not shown. */
  files?: { id: string; name: string }[];
  t: Translate;
}

/** A form's title says what it is, and its subtitle whose. */
export const pdfName = ({ title, subtitle }: DocumentData) => ({
  name: title,
  about: subtitle ? [subtitle] : [],
});

export const pictureBlocks = (fileIds: string[], t: Translate, list?: string): Block[] =>
  fileIds.map((fileId, index) => ({
    kind: 'picture',
    label: list
      ? t('{{list, term}}, photo {{number}}', { list, number: index + 1 })
      : t('Photo {{number}}', { number: index + 1 }),
    fileId,
  }));

function rowsBlocks(
  { label, fields }: Field<'rows'>,
  rows: Values[] | null,
  { lookups, t }: Writing,
): Block[] {
  const names = Object.keys(fields).filter((name) => fields[name]?.kind !== 'file');
  const inWords = (name: string, row: Values) => {
    const field = fields[name];
    if (field && !isShown(field, row)) return null;
    const group =
      field?.kind === 'lookup' &&
      lookups[field.list].find(({ value }) => value === row[name])?.group;
    return group
      ? t('{{group, term}}: {{entry, term}}', { group, entry: String(row[name]) })
      : field && valueText(name, field, row, t);
  };
  const shown = rows?.map((row) =>
    Object.fromEntries(names.map((name) => [name, inWords(name, row)])),
  );
  const columns: Fields = Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, { kind: 'text', label: field.label }]),
  );
  const pictures = (rows ?? []).flatMap((row, index) =>
    Object.entries(fields).flatMap(([name, field]): Block[] =>
      field.kind === 'file' && row[name]
        ? [
            {
              kind: 'picture',
              label: t('{{list, term}}, photo {{number}}', { list: label, number: index + 1 }),
              fileId: String(row[name]),
            },
          ]
        : [],
    ),
  );
  const isTable = !shown?.length || (names.length > 0 && names.length <= WIDEST_TABLE);
  const written = isTable
    ? [tableBlock(columns, shown ?? Array.from({ length: BLANK_ROWS }, () => ({})), names, t)]
    : shown.flatMap((row, index): Block[] => [
        {
          kind: 'text',
          text: t('{{list, term}}, no. {{number}}', { list: label, number: index + 1 }),
        },
        factsBlock(columns, row, names),
      ]);
  return [heading(label), ...(names.length > 0 ? written : []), ...pictures];
}

/** Without `values`, the field as it looks on a form to fill in by hand. */
function blocksOf(
  name: string,
  field: Field,
  values: Values | null,
  { lookups, files = [], t }: Writing,
): Block[] {
  const { label } = field;
  const text = values && valueText(name, field, values, t);
  const boxes = (options: readonly string[]): Block[] => [
    { kind: 'ticks', label, ticks: options.map((option) => ({ label: option, ticked: false })) },
  ];
  if (field.kind === 'files') {
    const ids = (values?.[name] ?? []) as string[];
    if (field.only) return pictureBlocks(ids, t, field.verbatim ? label : undefined);
    const names = ids.flatMap((id) => files.find((file) => file.id === id)?.name ?? []);
    return [{ kind: 'text', label, text: joinNames(names) || null }];
  }
  if (field.kind === 'text' && field.signs)
    return [{ kind: 'text', label, text: text && t('Signed by {{name}}', { name: text }) }];
  if (field.kind === 'rows')
    return rowsBlocks(field, values && (values[name] as Values[]), { lookups, t });
  if (!values && (field.kind === 'lookups' || (field.kind === 'lookup' && field.radios)))
    return boxes(lookups[field.list].filter(({ retired }) => !retired).map(({ value }) => value));
  if (!values && field.kind === 'boolean') return boxes(['Yes', 'No']);
  if (!values && (field.kind === 'choices' || (field.kind === 'choice' && field.radios)))
    return boxes(field.options);
  const long =
    (field.verbatim && label.length > SHORT_LABEL) ||
    field.kind === 'lookups' ||
    field.kind === 'choices' ||
    (field.kind === 'text' && (field.multiline || (text?.length ?? 0) > 120));
  return [
    long ? { kind: 'text', label, text } : { kind: 'facts', facts: [{ label, value: text }] },
  ];
}

function joiningFacts(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (last?.kind === 'facts' && block.kind === 'facts') last.facts.push(...block.facts);
    else joined.push(block);
  }
  return joined;
}

/** A form's answers as the blocks of a document, after those in `lead`. */
export function formBlocks(
  { fields, parts }: Pick<FormDefinition, 'fields' | 'parts'>,
  values: Values | null,
  writing: Writing,
  lead: Block[] = [],
): Block[] {
  const { t } = writing;
  const blocks = parts.flatMap(({ title, names, folded }) => {
    const shown = Object.entries(fields).filter(
      ([name, field]) => names.includes(name) && (!values || isShown(field, values)),
    );
    if (shown.length === 0) return [];
    if (
      values &&
      folded &&
      shown.every(([name, field]) => valueText(name, field, values) === null)
    ) {
      return [
        {
          kind: 'facts',
          facts: [{ label: title ?? '', value: t('Nothing entered') }],
        } satisfies Block,
      ];
    }
    return [
      ...(title ? [heading(title)] : []),
      ...shown.flatMap(([name, field]) => blocksOf(name, field, values, writing)),
    ];
  });
  return joiningFacts([...lead, ...blocks]);
}

/** The labels of the fields that people fill in with their own words. */
export const typedLabels = (fields: Fields): string[] =>
  Object.values(fields).flatMap((field) => {
    if (field.kind === 'rows') return typedLabels(field.fields);
    return field.kind === 'text' && !field.signs ? field.label : [];
  });
