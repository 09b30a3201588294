import { licenseMenu, licenseWords } from '@hearth/provider-records-contract';
import { Loaded, Page, t, Typography } from '@hearth/web';
import { LinkList } from '@hearth/web/records';
import { useProfile } from '../profile/use-profile';

export const LicenseAndTraining = () => (
  <Page title={t(licenseMenu.label)}>
    <Loaded query={useProfile()}>
      {(home) => (
        <>
          <Typography>{licenseWords(home, t)}</Typography>
          <LinkList links={licenseMenu.links} />
        </>
      )}
    </Loaded>
  </Page>
);
