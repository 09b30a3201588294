import LinearProgress from '@mui/material/LinearProgress';

/** A share from 0 to 1 as a picture. The figure stands beside it in words. */
export const Bar = ({ share }: { share: number }) => (
  <LinearProgress
    aria-hidden
    role="presentation"
    variant="determinate"
    value={100 * Math.max(0, share)}
    sx={{ height: 8, my: 1, borderRadius: 1, bgcolor: 'primary.light' }}
  />
);
