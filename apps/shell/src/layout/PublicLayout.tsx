import { Box, useSession } from '@hearth/web';
import type { ReactNode } from 'react';
import { DemoBanner } from '../demo/DemoBanner';
import { LanguageButton } from '../language/LanguageButton';
import { Header } from './Header';
import { Main } from './Main';
import { LogInButton, SiteMenu } from './SiteMenu';

export function PublicLayout({ children }: { children: ReactNode }) {
  const visitor = useSession().data === null;
  return (
    <>
      <Header>
        <Box sx={{ ml: 'auto' }} />
        <LanguageButton />
        {visitor && <LogInButton />}
      </Header>
      <DemoBanner />
      {visitor && <SiteMenu />}
      <Box sx={{ maxWidth: 960, mx: 'auto', pt: { md: 4 } }}>
        <Main>{children}</Main>
      </Box>
    </>
  );
}
