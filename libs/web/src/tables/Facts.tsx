import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { t } from '../language/translate';
import { Muted } from '../ui/Muted';

export interface Fact {
  label: string;
  value: ReactNode;
}

/** Labeled values, in as many columns of at least `width` as fit. On a phone, a long one has a row to itself, and so has the odd one at the end. */
export function Facts({ facts, width = '8rem' }: { facts: Fact[]; width?: string }) {
  const gridTemplateColumns = `repeat(auto-fill, minmax(min(${width}, 100%), 1fr))`;
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns,
        gap: 1.5,
        m: 0,
        '& > :has([data-long]), & > :last-of-type:nth-of-type(odd)': {
          gridColumn: { xs: '1 / -1', sm: 'auto' },
        },
      }}
    >
      {facts.map(({ label, value }) => (
        <div key={label}>
          <Muted component="dt">{label}</Muted>
          <Box
            component="dd"
            sx={{ m: 0, whiteSpace: 'pre-line', '& > span': { whiteSpace: 'normal' } }}
          >
            {value ?? t('Not recorded')}
          </Box>
        </div>
      ))}
    </Box>
  );
}
