import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { tones, type Tone } from '../theme/tones';

/** The form that had the focus is gone, so a screen reader is brought here. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

interface ReceiptProps {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}

/** What became of a form, in the form's place. */
export function Receipt({ tone = 'done', title, children }: ReceiptProps) {
  return (
    <Box
      ref={takeFocus}
      tabIndex={-1}
      role="status"
      sx={{ ...tones[tone], p: 2, borderRadius: 1, outline: 0 }}
    >
      {title && <Typography sx={{ fontWeight: 700, textWrap: 'balance' }}>{title}</Typography>}
      <Typography>{children}</Typography>
    </Box>
  );
}
