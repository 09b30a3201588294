import type { Fields } from '@hearth/contracts';
import { Box, Notice, Stack, t, type Clash } from '@hearth/web';
import { ConflictChoice, useFormContext, useWatch, type Typed } from '@hearth/web/forms';
import type { Ref } from 'react';
import { locate } from './rows';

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
    return located ? { ...located, mine: located.value, theirs } : [];
  });

  function settle(chosen: Typed) {
    for (const [name, value] of Object.entries(chosen)) setValue(name, value);
    onSettled();
  }

  return (
    <Box ref={ref} tabIndex={-1} sx={{ outline: 0, scrollMarginBlock: 96 }}>
      <Stack spacing={2} useFlexGap>
        <Notice tone="overdue">
          {t(
            'This draft was also changed on another device. Those changes are now in the form: check it before you submit.',
          )}
        </Notice>
        <ConflictChoice clashes={open} news={[]} onChosen={settle} />
      </Stack>
    </Box>
  );
}
