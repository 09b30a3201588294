import { Box, ButtonBase, Icon, Muted, tones, Typography, type Tone } from '@hearth/web';
import { mdiChevronRight } from '@mdi/js';
import type { ReactNode } from 'react';

interface StepRowProps {
  title: string;
  detail: string;
  icon: { path: string; tone: Tone };
  /** What opening it is for, shown like a button. */
  verb?: string;
  /** The screen's one filled button. */
  next?: boolean;
  onOpen: () => void;
  /** A further button, beside the row's own. */
  children?: ReactNode;
}

/** On a phone that is zoomed in, the words get all the room. */
const unlessNarrow = { '@media (max-width: 300px)': { display: 'none' } };

const likeButton = {
  ...unlessNarrow,
  ...{ px: 1.5, py: 1, border: 1, borderRadius: 1, borderColor: 'primary.main' },
  ...{ fontSize: '0.9375rem', fontWeight: 600, color: 'primary.main', whiteSpace: 'nowrap' },
};
const filled = { bgcolor: 'primary.main', color: 'primary.contrastText' };

/** One of `Rows`, all of which opens a sheet. */
export function StepRow({ title, detail, icon, verb, next, onOpen, children }: StepRowProps) {
  return (
    <Box component="li" sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center' }}>
      <ButtonBase
        aria-haspopup="dialog"
        onClick={onOpen}
        sx={{
          ...{ flex: '1 1 9rem', gap: 1.5, p: 1.5, textAlign: 'left', fontFamily: 'inherit' },
          '&:hover': { bgcolor: 'action.hover' },
        }}
      >
        <Box
          sx={{ ...tones[icon.tone], display: 'flex', p: 1.125, borderRadius: 1, ...unlessNarrow }}
        >
          <Icon path={icon.path} fontSize="small" />
        </Box>
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography sx={{ fontWeight: 600, lineHeight: 1.3 }}>{title}</Typography>
          <Muted>{detail}</Muted>
        </Box>
        {verb && <Box sx={{ ...likeButton, ...(next && filled) }}>{verb}</Box>}
        {!verb && !children && <Icon path={mdiChevronRight} fontSize="small" />}
      </ButtonBase>
      {children && <Box sx={{ pr: 1 }}>{children}</Box>}
    </Box>
  );
}
