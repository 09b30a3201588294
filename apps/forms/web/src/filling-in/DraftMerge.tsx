import type { Fields } from '@hearth/contracts';
import { t, type Clash } from '@hearth/web';
import { useFormContext, useWatch, type Typed } from '@hearth/web/forms';
import type { Ref } from 'react';
import { Merged } from './Merged';
import { locate } from './rows';
import { typedText } from './typed-text';

interface DraftMergeProps {
  ref: Ref<HTMLElement>;
  fields: Fields;
  clashes: Clash[];
  onSettled: () => void;
}

/** Shows a merge beside the form as it now is, and puts what is chosen into the form. */
export function DraftMerge({ ref, fields, clashes, onSettled }: DraftMergeProps) {
  const { setValue } = useFormContext<Typed>();
  const typed = useWatch<Typed>();
  const open = clashes.flatMap(({ path, theirs }) => {
    const located = locate(fields, typed, path);
    return located ? { ...located, theirs } : [];
  });
  const differences = open.map(({ name, label, field, value, theirs }) => ({
    name,
    label,
    mine: typedText(field, value) ?? t('empty'),
    theirs: typedText(field, theirs) ?? t('empty'),
  }));

  function settle(taken: string[]) {
    for (const { name, theirs } of open) if (taken.includes(name)) setValue(name, theirs);
    onSettled();
  }
  return <Merged {...{ ref, differences }} onSettle={settle} />;
}
