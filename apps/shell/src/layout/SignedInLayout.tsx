import { BROWSE_HOMES } from '@hearth/contracts';
import { Box, keepsCopy, onDemand, useCaller, useCan } from '@hearth/web';
import useMediaQuery from '@mui/material/useMediaQuery';
import type { ReactNode } from 'react';
import { DemoBanner } from '../demo/DemoBanner';
import { LanguageQuestion } from '../language/LanguageQuestion';
import { BottomBar } from '../menus/BottomBar';
import { Menu } from '../menus/Menu';
import { Asking } from '../notices/Asking';
import { Bell } from '../notices/Bell';
import { BelowNews } from '../notices/BelowNews';
import { UrgentNews } from '../notices/UrgentNews';
import { PhoneQuestion } from '../offline/PhoneQuestion';
import { Waiting } from '../offline/Waiting';
import { ReachWatch } from '../reach/ReachWatch';
import { Account, AccountButton } from './Account';
import { Header, HEADER_HEIGHT, SIDEBAR_WIDTH } from './Header';
import { HelpLink } from './HelpLink';
import { Main } from './Main';
import { SessionWatch } from './SessionWatch';
import { useWayBack } from './use-way-back';

const Search = onDemand(
  async () => (await import('../search/Search')).Search,
  () => null,
);

const KeepAhead = onDemand(
  async () => (await import('../offline/KeepAhead')).KeepAhead,
  () => null,
);

const sidebar = {
  displayPrint: 'none',
  position: 'sticky',
  top: HEADER_HEIGHT,
  flex: 'none',
  width: SIDEBAR_WIDTH,
  height: `calc(100vh - ${HEADER_HEIGHT}px)`,
  overflowY: 'auto',
  bgcolor: 'background.paper',
  borderRight: 1,
  borderColor: 'divider',
};

export function SignedInLayout({ children }: { children: ReactNode }) {
  const desktop = useMediaQuery((theme) => theme.breakpoints.up('md'));
  const keeps = keepsCopy(useCaller());
  const phone = useMediaQuery((theme) => theme.breakpoints.down('sm'));
  const browses = useCan(BROWSE_HOMES);
  const wayBack = useWayBack();
  return (
    <>
      <Header crowded={browses && phone} start={phone && wayBack}>
        {browses && <Search desktop={desktop} />}
        <HelpLink />
        <Bell />
        {phone ? <AccountButton /> : <Account />}
      </Header>
      <Box sx={{ display: 'flex' }}>
        {desktop && (
          <Box sx={sidebar}>
            <Menu />
          </Box>
        )}
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <DemoBanner signedIn />
          <Main>
            <Waiting />
            <UrgentNews />
            <LanguageQuestion />
            <Asking />
            {!desktop && <PhoneQuestion />}
            <BelowNews>{children}</BelowNews>
          </Main>
        </Box>
      </Box>
      {!desktop && <BottomBar />}
      <SessionWatch />
      {keeps && <KeepAhead desktop={desktop} />}
      {browses && <ReachWatch />}
    </>
  );
}
