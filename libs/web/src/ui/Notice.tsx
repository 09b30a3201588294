import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { tones, type Tone } from '../theme/tones';
import { Inline } from './Card';
import { Spoken } from './Spoken';

interface NoticeProps {
  tone: Tone;
  action?: ReactNode;
  children: ReactNode;
}

/** Something to be told, which a screen reader says as it appears. */
export function Notice({ tone, action, children }: NoticeProps) {
  const urgent = tone === 'overdue';
  return (
    <Inline sx={{ ...tones[tone], px: 2, py: 1, minHeight: 48, borderRadius: 1 }}>
      <Box role={urgent ? 'alert' : undefined} sx={{ flex: '1 1 11rem', minWidth: 0 }}>
        {urgent ? children : <Spoken>{children}</Spoken>}
      </Box>
      {action}
    </Inline>
  );
}
