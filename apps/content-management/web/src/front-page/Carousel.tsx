import type { Published } from '@hearth/content-management-contract';
import {
  Box,
  Button,
  Card,
  Icon,
  IconButton,
  Inline,
  Muted,
  Stack,
  t,
  Typography,
  Unseen,
} from '@hearth/web';
import { mdiChevronLeft, mdiChevronRight, mdiPause, mdiPlay } from '@mdi/js';
import useEmblaCarousel from 'embla-carousel-react';
import { useEffect, useState } from 'react';
import { Picture } from '../items/Picture';
import { pathOf } from '../items/paths';

const TURN_MS = 3000;

/** In Embla's own unit, since it moves by a spring: at 12, a slide is in place after about 200 ms. */
const GLIDE = 12;

interface SlideProps {
  slide: Published;
  current: boolean;
  /** Its picture is fetched only once it is about to show. */
  due: boolean;
}

function Slide({ slide, current, due }: SlideProps) {
  const link = slide.kind === 'slides' ? slide.link : pathOf(slide);
  return (
    <Box
      role="group"
      aria-roledescription={t('slide')}
      aria-label={slide.title}
      aria-hidden={!current}
      inert={!current}
      sx={{
        flex: '0 0 100%',
        minWidth: 0,
        display: 'grid',
        gridTemplateColumns: { xs: '100%', sm: '55% 45%' },
        alignContent: 'start',
      }}
    >
      <Picture
        of={slide}
        waiting={!due}
        sx={{ width: '100%', aspectRatio: '16 / 9', borderRadius: 0 }}
      />
      <Stack
        spacing={1.5}
        useFlexGap
        sx={{ p: { xs: 2, md: 4 }, justifyContent: 'center', alignItems: 'flex-start' }}
      >
        <Typography
          variant="h2"
          sx={{ maxWidth: '100%', fontSize: { xs: '1.25rem', md: '1.5rem' } }}
        >
          {slide.title}
        </Typography>
        {link && (
          <Button variant="outlined" href={link}>
            {t('Learn more')}
            <Unseen> {slide.title}</Unseen>
          </Button>
        )}
      </Stack>
    </Box>
  );
}

/** It turns by itself until someone takes hold of it, and never for a person who asked for less motion. */
export function Carousel({ slides }: { slides: Published[] }) {
  const [still] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [playing, setPlaying] = useState(!still);
  const [hovered, setHovered] = useState(false);
  const [current, setCurrent] = useState(0);
  const [viewport, embla] = useEmblaCarousel({ loop: true, duration: GLIDE });

  useEffect(() => {
    if (!embla) return undefined;
    const follow = () => setCurrent(embla.selectedScrollSnap());
    embla.on('select', follow).on('reInit', follow);
    return () => void embla.off('select', follow).off('reInit', follow);
  }, [embla]);
  useEffect(() => {
    if (!playing || hovered) return undefined;
    const timer = setInterval(() => embla?.scrollNext(still), TURN_MS);
    return () => clearInterval(timer);
  }, [embla, playing, hovered, still]);

  const pause = () => setPlaying(false);
  function turn(way: 'scrollPrev' | 'scrollNext') {
    pause();
    embla?.[way](still);
  }
  return (
    <section aria-roledescription={t('carousel')} aria-label={t('Highlights')}>
      <Card flush>
        <Box
          ref={viewport}
          onFocus={pause}
          onPointerDown={pause}
          onPointerEnter={({ pointerType }) => setHovered(pointerType === 'mouse')}
          onPointerLeave={() => setHovered(false)}
          sx={{ overflow: 'hidden', borderRadius: 'inherit' }}
        >
          <Box
            aria-live={playing ? 'off' : 'polite'}
            sx={{ display: 'flex', touchAction: 'pan-y pinch-zoom' }}
          >
            {slides.map((slide, index) => (
              <Slide
                key={slide.id}
                slide={slide}
                current={index === current}
                due={index <= current + 1}
              />
            ))}
          </Box>
        </Box>
      </Card>
      {slides.length > 1 && (
        <Inline sx={{ justifyContent: 'center', gap: 0.5 }}>
          <IconButton aria-label={t('Previous slide')} onClick={() => turn('scrollPrev')}>
            <Icon path={mdiChevronLeft} />
          </IconButton>
          <Muted>
            {t('{{number}} of {{total}}', { number: current + 1, total: slides.length })}
          </Muted>
          <IconButton aria-label={t('Next slide')} onClick={() => turn('scrollNext')}>
            <Icon path={mdiChevronRight} />
          </IconButton>
          <Button
            startIcon={<Icon path={playing ? mdiPause : mdiPlay} />}
            sx={{ minWidth: '7.5rem', justifyContent: 'flex-start' }}
            onClick={() => setPlaying(!playing)}
          >
            {playing ? t('Pause') : t('Play')}
          </Button>
        </Inline>
      )}
    </section>
  );
}
