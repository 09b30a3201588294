import {
  isMet,
  isUnderWay,
  licenseWords,
  VERIFY_CHECKS,
  type Checklist,
} from '@hearth/provider-records-contract';
import { Empty, Loaded, Page, t, Typography, useCan, useUrlState } from '@hearth/web';
import { Bar, FormButton, TabBar, useOpenForm } from '@hearth/web/records';
import { ApplicationCard } from '../applications/ApplicationCard';
import { OpenApplication } from '../applications/ApplicationForms';
import { useChecklist } from '../checklist/use-checklist';
import { useProfile } from '../profile/use-profile';
import { AllChecks } from './AllChecks';
import { AllSent } from './AllSent';
import { ItemList } from './ItemList';
import { ItemSheet } from './ItemSheet';
import { keyOf } from './standing';

function Items({ list }: { list: Checklist }) {
  const { items, applications, licenseMonths } = list;
  const { form, rowId, close } = useOpenForm();
  const application = applications.find(isUnderWay) ?? (items.length === 0 && applications[0]);
  const opened = form === 'item' && items.find((item) => keyOf(item) === rowId);
  const done = items.filter(isMet).length;
  return (
    <>
      {application && <ApplicationCard {...{ application, list }} />}
      {items.length === 0 ? (
        <Empty title={t('Checks not on record')}>
          {licenseMonths
            ? t('A home has a list while it is open, and applies for a license or has one.')
            : t(
                'This home has no list. An Admin has to turn on a template for its state and type.',
              )}
        </Empty>
      ) : (
        <div>
          <Typography role="status">
            {t('{{done}} of {{total}} done', { done, total: items.length })}
          </Typography>
          <Bar share={done / items.length} />
        </div>
      )}
      <ItemList items={items} />
      {opened && <ItemSheet item={opened} onClose={close} />}
    </>
  );
}

const Applications = ({ list }: { list: Checklist }) =>
  list.applications.length === 0 ? (
    <Empty title={t('Nothing here yet')}>
      {t("This home's applications and approved files will appear here.")}
    </Empty>
  ) : (
    list.applications.map((application) => (
      <ApplicationCard key={application.id} {...{ application, list }} />
    ))
  );

export function StaffChecklist() {
  const [checklist, profile] = [useChecklist(), useProfile().data];
  const tab = useUrlState().oneOf('tab', ['record', 'sent', 'applications']) ?? 'list';
  const { form, close } = useOpenForm();
  const opens =
    useCan(VERIFY_CHECKS) && checklist.data && !checklist.data.applications.some(isUnderWay);
  const tabs = [
    { name: 'list', label: t('Checklist') },
    { name: 'record', label: t('All checks') },
    { name: 'sent', label: t('All that was sent') },
    { name: 'applications', label: t('Applications') },
  ];
  return (
    <Page
      title={t('License checklist')}
      lead={profile && licenseWords(profile, t)}
      actions={
        opens && (
          <FormButton variant="outlined" opens="application">
            {t('Open an application')}
          </FormButton>
        )
      }
    >
      <TabBar label={t('License checklist')} tabs={tabs} current={tab}>
        {tab === 'record' ? (
          <AllChecks />
        ) : tab === 'sent' ? (
          <AllSent />
        ) : (
          <Loaded query={checklist}>
            {(list) => (tab === 'list' ? <Items list={list} /> : <Applications list={list} />)}
          </Loaded>
        )}
      </TabBar>
      {opens && form === 'application' && <OpenApplication onClose={close} />}
    </Page>
  );
}
