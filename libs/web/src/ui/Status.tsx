import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { tones, type Tone } from '../theme/tones';

export function Status({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <Box
      component="span"
      sx={{
        ...tones[tone],
        display: 'inline-block',
        px: 1.25,
        borderRadius: 3,
        fontSize: '0.8125rem',
        fontWeight: 600,
        py: 0.375,
        lineHeight: '1.125rem',
        whiteSpace: 'nowrap',
        // On a phone that is zoomed in.
        '@media (max-width: 340px)': { whiteSpace: 'normal' },
      }}
    >
      {children}
    </Box>
  );
}
