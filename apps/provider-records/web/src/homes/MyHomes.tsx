import { commonPaths, EDIT_RECORDS } from '@hearth/contracts';
import { homeList, providers, workerChoice, workerSince } from '@hearth/provider-records-contract';
import {
  borrow,
  Empty,
  Icon,
  Loaded,
  Page,
  t,
  useCaller,
  useCan,
  useGoTo,
  useRead,
} from '@hearth/web';
import { FormButton, RowForm, Sheet, useOpenForm } from '@hearth/web/records';
import { mdiPlus } from '@mdi/js';

const HomeList = borrow(homeList);

function HomeForm({ onClose }: { onClose: () => void }) {
  const goTo = useGoTo();
  const workerUserId = useCaller().id;
  return (
    <Loaded query={useRead('/api/provider-records/caseloads/staff')}>
      {({ items: staff }) => (
        <RowForm
          section={providers}
          more={{ ...workerChoice(staff), workerSince }}
          defaults={{ workerUserId }}
          onClose={onClose}
          onSaved={({ id }) => goTo(`${commonPaths.profile}?provider=${id}`, { replace: true })}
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
  const edits = useCan(EDIT_RECORDS);
  return (
    <Page title={t('My homes')} actions={edits && <AddHome />}>
      <HomeList
        query={{ scope: 'mine' }}
        action={{ label: t('Open'), path: commonPaths.profile }}
        empty={
          <Empty title={t('You are not the worker of any home')}>
            {t('Your own homes appear here, with those of your team and of anyone whom you cover.')}
          </Empty>
        }
      />
    </Page>
  );
}
