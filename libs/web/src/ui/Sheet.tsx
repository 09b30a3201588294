import { mdiClose } from '@mdi/js';
import Dialog from '@mui/material/Dialog';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { t } from '../language/translate';
import { Announcement } from './Announcement';
import { closingOnce } from './clicks';
import { Icon } from './Icon';
import { usePhone } from './use-phone';

interface SheetProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog, which fills the screen of a phone. */
export function Sheet({ title, wide, onClose, children }: SheetProps) {
  const id = useId();
  const phone = usePhone();
  return (
    <Dialog
      open
      fullWidth
      fullScreen={phone}
      maxWidth={wide ? 'md' : 'sm'}
      onClose={closingOnce(onClose)}
      aria-labelledby={id}
    >
      <Stack spacing={2} useFlexGap sx={{ p: { xs: 2, sm: 3 }, pt: { xs: 1, sm: 2 } }}>
        <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
          <Typography variant="h2" id={id} sx={{ fontSize: '1.25rem', minWidth: 0 }}>
            {title}
          </Typography>
          <IconButton edge="end" aria-label={t('Close')} onClick={onClose}>
            <Icon path={mdiClose} />
          </IconButton>
        </Stack>
        {children}
      </Stack>
      <Announcement />
    </Dialog>
  );
}
