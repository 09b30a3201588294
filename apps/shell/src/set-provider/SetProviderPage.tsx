import { Button, nextPath, Page, t, useCan, useUrlState } from '@hearth/web';
import { HomePicker } from '@hearth/web/records';

export function SetProviderPage() {
  const path = nextPath(useUrlState().search) ?? '/myprofile';
  const add = useCan('records:edit') && (
    <Button variant="outlined" href="/myhomes?form=add">
      {t('Add home')}
    </Button>
  );
  return (
    <Page title={t('Set provider')} lead={t('Choose the home to work on.')} actions={add}>
      <HomePicker action={{ label: t('Set provider'), path }} />
    </Page>
  );
}
