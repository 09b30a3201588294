import { ourHomeMenu, providers } from '@hearth/provider-records-contract';
import { Page, Part, t } from '@hearth/web';
import { LinkList, OpenRequests } from '@hearth/web/records';
import { ClosingNotice } from './ClosingNotice';
import { HomeActions, useHomeRow } from './HomeActions';
import { ProfileFacts } from './ProfileFacts';

export const OurHome = () => (
  <Page title={t(ourHomeMenu.label)}>
    <ClosingNotice />
    <LinkList links={ourHomeMenu.links} />
    <Part title={t('Profile')} actions={<HomeActions row={useHomeRow().data} />}>
      <ProfileFacts />
    </Part>
    <OpenRequests section={providers} />
  </Page>
);
