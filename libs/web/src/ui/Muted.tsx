import Typography, { type TypographyProps } from '@mui/material/Typography';

export const Muted = (props: TypographyProps) => (
  <Typography variant="body2" color="textSecondary" {...props} />
);
