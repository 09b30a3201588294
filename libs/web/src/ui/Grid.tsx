import Box from '@mui/material/Box';
import type { ComponentProps } from 'react';

/** As many equal columns of at least `width` as fit. */
export function Grid({
  width = '14rem',
  sx,
  ...props
}: ComponentProps<typeof Box> & { width?: string }) {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${width}, 100%), 1fr))`;
  return (
    <Box
      {...props}
      sx={{ display: 'grid', gap: 2, alignItems: 'end', gridTemplateColumns, ...sx }}
    />
  );
}
