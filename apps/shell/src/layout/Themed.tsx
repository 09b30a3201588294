import { themeOf, usePortal } from '@hearth/web';
import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import { useMemo, type ReactNode } from 'react';

/** The gateway writes them into the page, so that the first paint has them. */
const atFirst = (document.querySelector('meta[name=colors]') as HTMLMetaElement).dataset;

export function Themed({ children }: { children: ReactNode }) {
  const { main = '', tint = '' } = usePortal().data?.colors ?? atFirst;
  return (
    <ThemeProvider theme={useMemo(() => themeOf(main, tint), [main, tint])}>
      <CssBaseline />
      {children}
    </ThemeProvider>
  );
}
