import { nextPath } from '@hearth/contracts';
import { commonPaths, EDIT_RECORDS } from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import { Button, Page, t, useCan, useUrlState } from '@hearth/web';
import { HomePicker } from './HomePicker';

export function SetProviderPage() {
  const path = nextPath(useUrlState().search) ?? commonPaths.profile;
  const add = useCan(EDIT_RECORDS) && (
    <Button variant="outlined" href={`${homePaths.myHomes}?form=add`}>
      {t('Add home')}
    </Button>
  );
  return (
    <Page title={t('Set provider')} lead={t('Choose the home to work on.')} actions={add}>
      <HomePicker action={{ label: t('Set provider'), path }} />
    </Page>
  );
}
