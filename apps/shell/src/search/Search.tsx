import type { SearchHit } from '@hearth/contracts';
import {
  Box,
  Icon,
  IconButton,
  keepPreviousData,
  Muted,
  queryClient,
  readQuery,
  t,
  useGoTo,
  useQuery,
} from '@hearth/web';
import { mdiClose, mdiMagnify } from '@mdi/js';
import OutlinedInput from '@mui/material/OutlinedInput';
import { useEffect, useEffectEvent, useId, useRef, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { Hits } from './Hits';

const PAUSE_MS = 150;
const SHORTEST = 2;

const searchFor = (words: string) => ({
  ...readQuery('/api/search', { query: { words } }),
  gcTime: 0,
});

const onApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

const overHeader = {
  position: 'absolute',
  inset: 0,
  zIndex: 'appBar',
  display: 'flex',
  alignItems: 'center',
  height: 56,
  pl: 2,
  pr: 1,
  bgcolor: 'background.paper',
};

/** The header's box. On a phone it is a button, until that is pressed. */
export function Search({ desktop }: { desktop: boolean }) {
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState('');
  const [place, setPlace] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<Element>(null);
  const listId = useId();
  const goTo = useGoTo();

  const words = typed.trim();
  useEffect(() => {
    const timer = setTimeout(() => setAsked(words), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [words]);
  const found = useQuery({
    ...searchFor(asked),
    placeholderData: keepPreviousData,
    enabled: asked.length >= SHORTEST,
  });
  const listed = open && words.length >= SHORTEST;
  const fresh = asked === words && !found.isPlaceholderData && !found.isPending;
  const hits = (listed && found.data?.items) || [];

  function begin() {
    if (document.activeElement !== input.current) cameFrom.current = document.activeElement;
    flushSync(() => setOpen(true));
    input.current?.focus();
    input.current?.select();
  }
  function end() {
    setOpen(false);
    setTyped('');
    setPlace(0);
  }
  function leave() {
    end();
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus();
  }
  function choose(hit?: SearchHit) {
    if (!hit) return;
    end();
    input.current?.blur();
    goTo(hit.link);
  }
  /** Enter may come before the answer, and must not open a match for what was typed a moment ago. */
  async function chooseBest() {
    const { items } = await queryClient.fetchQuery(searchFor(words)).catch(() => ({ items: [] }));
    if (input.current?.value.trim() === words) choose(items[0]);
  }

  const onShortcut = useEffectEvent((event: globalThis.KeyboardEvent) => {
    const isOurs = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    if (!isOurs || event.key.toLowerCase() !== 'k' || event.defaultPrevented) return;
    event.preventDefault();
    // A dialog keeps the focus, and perhaps what was typed into it.
    if (!document.querySelector('[aria-modal="true"]')) begin();
  });
  useEffect(() => {
    document.addEventListener('keydown', onShortcut);
    return () => document.removeEventListener('keydown', onShortcut);
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (step && hits.length > 0) setPlace((place + step + hits.length) % hits.length);
    else if (event.key === 'Escape') leave();
    else if (event.key !== 'Enter' || !listed) return;
    else if (fresh || place > 0) choose(hits[place]);
    else void chooseBest();
    event.preventDefault();
  }

  const hint = t('Home, child, phone or reference');
  return (
    <>
      {!desktop && (
        <IconButton
          aria-label={t('Search')}
          color="primary"
          onClick={begin}
          sx={{ ml: 'auto', mr: -1, '& + a': { ml: 0 } }}
        >
          <Icon path={mdiMagnify} />
        </IconButton>
      )}
      {(desktop || open) && (
        <Box
          role="search"
          aria-label={t('Whole portal')}
          sx={desktop ? { position: 'relative', flex: '0 1 460px' } : overHeader}
          onBlur={({ currentTarget, relatedTarget }) =>
            desktop && !currentTarget.contains(relatedTarget) && setOpen(false)
          }
        >
          <OutlinedInput
            fullWidth
            inputRef={input}
            value={typed}
            placeholder={hint}
            autoComplete="off"
            startAdornment={
              <Icon path={mdiMagnify} fontSize="small" color="action" sx={{ ml: 0.5 }} />
            }
            endAdornment={
              desktop && (
                <Muted aria-hidden sx={{ whiteSpace: 'nowrap' }}>
                  {`${onApple ? '⌘' : t('Ctrl')} K`}
                </Muted>
              )
            }
            inputProps={{
              role: 'combobox',
              maxLength: 200,
              spellCheck: false,
              enterKeyHint: 'go',
              'aria-label': `${t('Search')}: ${hint}`,
              'aria-keyshortcuts': 'Control+K Meta+K',
              'aria-autocomplete': 'list',
              'aria-expanded': hits.length > 0,
              'aria-controls': hits.length > 0 ? listId : undefined,
              'aria-activedescendant': hits[place] && `${listId}-${place}`,
            }}
            onFocus={() => setOpen(true)}
            onChange={({ target }) => {
              setOpen(true);
              setTyped(target.value);
              setPlace(0);
            }}
            onKeyDown={onKeyDown}
            sx={{ height: 44 }}
          />
          {!desktop && (
            <IconButton aria-label={t('Close')} onClick={leave}>
              <Icon path={mdiClose} />
            </IconButton>
          )}
          <Hits
            {...{ listId, hits, place }}
            found={listed ? { data: found.data, error: found.error, fresh } : undefined}
            onChoose={choose}
          />
        </Box>
      )}
    </>
  );
}
