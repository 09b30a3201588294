import Dialog from '@mui/material/Dialog';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { Announcement } from './Announcement';
import { closingOnce } from './clicks';

/** A short question over the screen. `children` holds its text and its buttons. */
export function Question({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose?: () => void;
  children: ReactNode;
}) {
  const id = useId();
  return (
    <Dialog
      open
      fullWidth
      maxWidth="xs"
      role="alertdialog"
      aria-labelledby={id}
      onClose={onClose && closingOnce(onClose)}
    >
      <Stack spacing={2} useFlexGap sx={{ p: 2.5 }}>
        <Typography variant="h2" id={id}>
          {title}
        </Typography>
        {children}
      </Stack>
      <Announcement />
    </Dialog>
  );
}
