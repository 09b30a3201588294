import { joinNames, valueText, type Field, type FileSummary } from '@hearth/contracts';
import { t } from '../language/translate';
import { optionOf } from './labels';
import { toValues, type Typed } from './typed';

/** What a control holds, in words, or null if it is empty. */
export function typedText(field: Field, typed: unknown): string | null {
  if (field.kind === 'file' || field.kind === 'files')
    return joinNames(((typed ?? []) as FileSummary[]).map(({ name }) => name)) || null;
  if (field.kind === 'choice') return optionOf(field, String(typed ?? '')) || null;
  if (field.kind === 'rows') {
    const inWords = (row: Typed) =>
      joinNames(
        Object.entries(field.fields).flatMap(([name, inner]) => typedText(inner, row[name]) ?? []),
      );
    return ((typed ?? []) as Typed[]).map(inWords).join('\n') || null;
  }
  return valueText(
    'value',
    field,
    toValues({ value: { ...field, when: undefined } }, { value: typed }),
    t,
  );
}
