import { colorRules } from '@hearth/contracts';
import { theme, usePortal } from '@hearth/web';
import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import type { ReactNode } from 'react';

export function Themed({ children }: { children: ReactNode }) {
  const portal = usePortal().data;
  return (
    <ThemeProvider theme={theme}>
      {/* The gateway has written these into the page, for the first paint. An Admin may change them since. */}
      {portal && <style>{colorRules(portal.color)}</style>}
      <CssBaseline />
      {children}
    </ThemeProvider>
  );
}
