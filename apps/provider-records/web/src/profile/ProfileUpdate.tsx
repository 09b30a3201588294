import { addresses, providers } from '@hearth/provider-records-contract';
import { Card, Loaded, Page, Part, t, useGoTo } from '@hearth/web';
import { FormButton, RequestForm, SectionDialogs } from '@hearth/web/records';
import { useHomeRow } from './HomeActions';
import { ProfileFacts } from './ProfileFacts';

export function ProfileUpdate() {
  const goTo = useGoTo();
  const addAddress = (
    <FormButton opens="addition" variant="outlined">
      {t('Add address')}
    </FormButton>
  );
  return (
    <Page title={t('Update my profile')} actions={addAddress}>
      <Card>
        <Part title={t('Request update')}>
          <Loaded query={useHomeRow()}>
            {(row) => (
              <RequestForm
                kind="update"
                section={providers}
                row={row}
                onClose={() => goTo(providers.path)}
              />
            )}
          </Loaded>
        </Part>
      </Card>
      <Part title={t('On record now')}>
        <ProfileFacts />
      </Part>
      <SectionDialogs section={addresses} />
    </Page>
  );
}
