import { providers } from '@hearth/contracts';
import { Button, Empty, Icon, Loaded, Page, t, useCan, useGoTo } from '@hearth/web';
import {
  FormButton,
  HomeList,
  RowForm,
  Sheet,
  useOpenForm,
  useWorkerChoice,
} from '@hearth/web/records';
import { mdiPlus } from '@mdi/js';

function HomeForm({ onClose }: { onClose: () => void }) {
  const goTo = useGoTo();
  return (
    <Loaded query={useWorkerChoice()}>
      {({ fields, initial }) => (
        <RowForm
          section={providers}
          more={fields}
          defaults={initial}
          onClose={onClose}
          onSaved={({ id }) => goTo(`/myprofile?provider=${id}`, { replace: true })}
        />
      )}
    </Loaded>
  );
}

function AddHome() {
  const { form, close } = useOpenForm();
  return (
    <>
      <FormButton opens="add" variant="contained" startIcon={<Icon path={mdiPlus} />}>
        {t('Add home')}
      </FormButton>
      {form === 'add' && (
        <Sheet title={t('Add home')} onClose={close}>
          <HomeForm onClose={close} />
        </Sheet>
      )}
    </>
  );
}

export function MyHomes() {
  const edits = useCan('records:edit');
  return (
    <Page
      title={t('My homes')}
      actions={
        <>
          <Button variant="outlined" href="/staff">
            {t('All homes')}
          </Button>
          {edits && <AddHome />}
        </>
      }
    >
      <HomeList
        query={{ scope: 'mine' }}
        action={{ label: t('Open'), path: '/myprofile' }}
        empty={
          <Empty title={t('You are not the worker of any home')}>
            {t("A home appears here when its current worker's email address is yours.")}
          </Empty>
        }
      />
    </Page>
  );
}
