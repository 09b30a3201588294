import { Box, Muted, t } from '@hearth/web';
import type { Kept } from './keeper';

const words: Partial<Record<Kept['state'], string>> = {
  saving: 'Saving…',
  saved: 'Draft saved',
  local: 'Not saved to the portal yet. It is kept on this device.',
  sending: 'Sending…',
};

export const Progress = ({ state }: Pick<Kept, 'state'>) => (
  <Box
    sx={{
      position: 'sticky',
      bottom: { xs: 'calc(64px + env(safe-area-inset-bottom))', md: 0 },
      minHeight: 28,
      py: 0.5,
      pointerEvents: 'none',
      textAlign: 'right',
    }}
  >
    <Muted
      role="status"
      component="span"
      sx={{ bgcolor: 'background.default', borderRadius: 1, px: 1, py: 0.5, '&:empty': { p: 0 } }}
    >
      {t(words[state] ?? '')}
    </Muted>
  </Box>
);
