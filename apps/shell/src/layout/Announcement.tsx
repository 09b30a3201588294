import { announce, Box, useAnnouncement } from '@hearth/web';
import { useEffect } from 'react';

const SHOWN_MS = 6000;

export function Announcement() {
  const text = useAnnouncement();
  useEffect(() => {
    const timer = setTimeout(() => announce(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <Box
      role="status"
      sx={{
        position: 'fixed',
        insetInline: 16,
        bottom: { xs: 80, md: 24 },
        zIndex: 'snackbar',
        pointerEvents: 'none',
      }}
    >
      {text && (
        <Box
          sx={{
            width: 'fit-content',
            mx: 'auto',
            px: 2.5,
            py: 1.5,
            borderRadius: 1,
            color: 'background.paper',
            bgcolor: 'text.primary',
          }}
        >
          {text}
        </Box>
      )}
    </Box>
  );
}
