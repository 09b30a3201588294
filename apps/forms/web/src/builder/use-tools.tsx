import { WHOLE_FORM, type Definition } from '@hearth/forms-contract';
import { announce, Box, Button, Notice, t, useUrlState } from '@hearth/web';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Keeper } from './keeper';
import { merge } from './merge';
import { controlName, focusOn, type Tools } from './workbench';

interface Discarded {
  told: string;
  before: Definition;
  after: Definition;
}

const UNDO = controlName(WHOLE_FORM, 'undo');

/** The editor's tools, the key of what they have opened, and the bar that offers to undo. */
export function useToolsOf(keeper: Keeper) {
  const [openKey, setOpenKey] = useState<string | null>(null);
  const [discarded, setDiscarded] = useState<Discarded[]>([]);
  const address = useUrlState();
  const latest = useRef(address);
  useEffect(() => void (latest.current = address));

  const tools = useMemo(
    (): Tools => ({
      edit: keeper.edit,
      discard(told, change) {
        const before = keeper.state.get().draft;
        const after = change(before);
        keeper.edit(() => after);
        setDiscarded((earlier) => [...earlier, { told, before, after }]);
        focusOn(UNDO);
      },
      open(key, control) {
        setOpenKey(key);
        if (!key || !control) return;
        if (latest.current.search.has('tab')) latest.current.change({ tab: null });
        focusOn(controlName(key, control));
      },
    }),
    [keeper],
  );

  const last = discarded.at(-1);
  function undo({ before, after }: Discarded) {
    // As if another editor had put it back, so that whatever was typed since stays.
    keeper.edit((theirs) => merge({ base: after, mine: before, theirs }).merged);
    setDiscarded(discarded.slice(0, -1));
    announce(t('Undone'));
  }
  const undoBar = last && (
    <Box
      sx={{
        position: 'sticky',
        bottom: { xs: 'calc(72px + env(safe-area-inset-bottom))', md: 12 },
        zIndex: 3,
        borderRadius: 1,
        boxShadow: 2,
      }}
    >
      <Notice
        tone="neutral"
        action={
          <span>
            <Button name={UNDO} onClick={() => undo(last)}>
              {t('Undo')}
            </Button>
            <Button onClick={() => setDiscarded([])}>{t('Close')}</Button>
          </span>
        }
      >
        {last.told}
      </Notice>
    </Box>
  );
  return { tools, openKey, undoBar };
}
