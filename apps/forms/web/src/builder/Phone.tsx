import type { Language } from '@hearth/contracts';
import { wordsIn, type Definition } from '@hearth/forms-contract';
import { Box, Button, Inline, language, Muted, t, Typography } from '@hearth/web';
import { startTransition, useEffect, useMemo, useState } from 'react';
import { Preview } from '../custom-forms/Preview';

/** A long form takes too long to draw after every key. */
const PAUSE_MS = 400;

interface PhoneProps {
  definition: Definition;
  beside?: boolean;
  /** The key of the question to keep in view. */
  near?: string;
}

/** Scrolls the phone to itself, and leaves the page where it is. */
function bringIntoView(mark: HTMLElement | null) {
  const screen = mark?.offsetParent;
  if (mark && screen) screen.scrollTo({ top: mark.offsetTop - screen.clientHeight / 2 });
}

/** The form as a phone shows it, in either language. Beside the editor it scrolls by itself. */
export function Phone({ definition, beside, near }: PhoneProps) {
  const [shown, setShown] = useState<Language>(language);
  const [settled, setSettled] = useState(definition);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(definition)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [definition]);
  const after = useMemo(
    () => (near ? { [near]: <Box ref={bringIntoView} sx={{ mt: -2 }} /> } : undefined),
    [near],
  );
  const toggle = (one: Language, label: string) => (
    <Button
      aria-pressed={one === shown}
      variant={one === shown ? 'outlined' : 'text'}
      onClick={() => setShown(one)}
    >
      {label}
    </Button>
  );
  return (
    <Box
      component="section"
      aria-label={t('Preview')}
      sx={{
        width: 360,
        maxWidth: '100%',
        flex: 'none',
        mx: 'auto',
        ...(beside && { position: 'sticky', top: 72 }),
      }}
    >
      <Inline sx={{ mb: 1, gap: 0.5 }}>
        <Typography sx={{ fontWeight: 600, flex: 1 }}>{t('Preview')}</Typography>
        {toggle('en', t('In English'))}
        {toggle('es', t('In Spanish'))}
      </Inline>
      <Box
        sx={{
          p: 1.5,
          border: 3,
          borderColor: 'text.secondary',
          borderRadius: 2.5,
          position: 'relative',
          ...(beside && { maxHeight: 'calc(100vh - 140px)', overflowY: 'auto' }),
        }}
      >
        <Typography variant="h1" component="p">
          {wordsIn(shown, settled.title)}
        </Typography>
        <Muted sx={{ mt: 0.5 }}>{wordsIn(shown, settled.purpose)}</Muted>
        <Preview definition={settled} language={shown} after={after} />
      </Box>
    </Box>
  );
}
