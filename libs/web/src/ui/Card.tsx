import { PAPER } from '@hearth/contracts';
import Paper from '@mui/material/Paper';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';

interface CardProps {
  children: ReactNode;
  flush?: boolean;
  /** It holds a print view, which is black on white in the dark too. */
  paper?: boolean;
}

export function Card({ children, flush, paper }: CardProps) {
  return (
    <Paper
      variant="outlined"
      className={paper ? PAPER : undefined}
      sx={{ p: flush ? 0 : { xs: 2, sm: 2.5 } }}
    >
      {children}
    </Paper>
  );
}

/** Items with a line between them, to fill a flush card. */
export const Rows = styled('ul')(({ theme }) => ({
  listStyle: 'none',
  margin: 0,
  padding: 0,
  '& > li + li': { borderTop: `1px solid ${theme.palette.divider}` },
}));

/** Buttons or labels side by side, on further lines where the screen is narrow. */
export const Inline = styled('div')(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: theme.spacing(1, 1.5),
}));

/** Text that only a screen reader gets. */
export const Unseen = styled('span')({
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});
