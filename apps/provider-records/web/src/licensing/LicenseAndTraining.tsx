import { isFamily } from '@hearth/contracts';
import { licenseMenu, licenseProgress, licenseWords } from '@hearth/provider-records-contract';
import { borrow, Loaded, Page, t, Typography, useCaller } from '@hearth/web';
import { LinkList } from '@hearth/web/records';
import { useProfile } from '../profile/use-profile';

const LicenseProgress = borrow(licenseProgress);

export function LicenseAndTraining() {
  const family = isFamily(useCaller());
  return (
    <Page title={t(licenseMenu.label)}>
      <Loaded query={useProfile()}>
        {(home) => (
          <>
            <Typography>{licenseWords(home, t)}</Typography>
            {family && <LicenseProgress />}
            <LinkList links={licenseMenu.links} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
