import { Box, focusScreen } from '@hearth/web';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation, useNavigationType } from 'react-router';

/** A new screen starts at its top, for the eye and for a screen reader, as a new page would. */
export function Main({ children }: { children: ReactNode }) {
  const { pathname, search } = useLocation();
  const screen = `${pathname} ${new URLSearchParams(search).get('id')}`;
  const shown = useRef(screen);
  const wentBack = useNavigationType() === 'POP';
  useEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    focusScreen();
    if (!wentBack) window.scrollTo(0, 0);
  }, [screen, wentBack]);

  return (
    <Box
      component="main"
      id="main"
      tabIndex={-1}
      sx={{
        flex: 1,
        minWidth: 0,
        maxWidth: 1280,
        mx: 'auto',
        px: { xs: 2, md: 4 },
        pt: { xs: 2.5, md: 3.5 },
        pb: { xs: 12, md: 6 },
        outline: 0,
      }}
    >
      {children}
    </Box>
  );
}
