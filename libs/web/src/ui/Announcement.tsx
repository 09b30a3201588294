import Box from '@mui/material/Box';
import { useEffect, useId, useState } from 'react';
import { watched } from '../api/watched';
import { t } from '../language/translate';
import { announcement, type News } from './announcements';
import { Unseen } from './Card';
import { Spoken } from './Spoken';

/** A dialog hides all else from a screen reader, so each has a place of its own, and the last one speaks. */
const places = watched<string[]>([]);

/** Older news has been said, and is not said again because a dialog opens or closes. */
const FRESH_MS = 1000;

function Words({ text, at }: News) {
  const [isFresh] = useState(() => Date.now() - at < FRESH_MS);
  return isFresh ? <Spoken>{text}</Spoken> : text;
}

/** Shows what `announce` was given. */
export function Announcement() {
  const id = useId();
  useEffect(() => {
    places.set([...places.get(), id]);
    return () => places.set(places.get().filter((one) => one !== id));
  }, [id]);
  const isOnTop = places.useValue().at(-1) === id;
  const news = announcement.useValue();
  if (!news || !isOnTop) return null;
  const words = <Words key={news.number} {...news} />;
  const name = t('Just now');
  if (!news.seen)
    return (
      <Unseen as="section" aria-label={name} sx={{ position: 'fixed', top: 0 }}>
        {words}
      </Unseen>
    );
  return (
    <Box
      component="section"
      aria-label={name}
      sx={{
        position: 'fixed',
        insetInline: 16,
        bottom: { xs: 'calc(80px + env(safe-area-inset-bottom))', md: 24 },
        zIndex: 'snackbar',
        pointerEvents: 'none',
        width: 'fit-content',
        mx: 'auto',
        px: 2.5,
        py: 1.5,
        borderRadius: 1,
        color: 'background.paper',
        bgcolor: 'text.primary',
        displayPrint: 'none',
      }}
    >
      {words}{' '}
    </Box>
  );
}
