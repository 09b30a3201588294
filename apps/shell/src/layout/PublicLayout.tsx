import { Box } from '@hearth/web';
import type { ReactNode } from 'react';
import { DemoBanner } from '../demo/DemoBanner';
import { Header } from './Header';
import { Main } from './Main';

export function PublicLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <Header />
      <DemoBanner />
      <Box sx={{ maxWidth: 960, mx: 'auto', pt: { md: 4 } }}>
        <Main>{children}</Main>
      </Box>
    </>
  );
}
