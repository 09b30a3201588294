import { licenseExceptions, licenses } from '@hearth/provider-records-contract';
import { Page, t, usePortal, useUrlState } from '@hearth/web';
import { AddButtons, SectionTable, TabBar } from '@hearth/web/records';
import { CheckWarnings } from '../profile/CheckWarnings';

/** The approval goes by the name of the state's agency, where the settings have one. */
function useExceptions() {
  const agency = usePortal().data?.stateAgency;
  if (!agency) return licenseExceptions;
  const { fields } = licenseExceptions;
  const label = t('{{agency}} approval', { agency });
  const dcfApproval = { ...fields.dcfApproval, label, verbatim: true };
  return { ...licenseExceptions, fields: { ...fields, dcfApproval } };
}

export function Licensing() {
  const exceptions = useExceptions();
  const tab = useUrlState().oneOf('tab', ['exceptions']) ?? 'licenses';
  const tabs = [
    { name: 'licenses', label: t('Licensing') },
    { name: 'exceptions', label: t('License exception') },
  ];
  return (
    <Page
      title={t('Licensing')}
      actions={<AddButtons section={tab === 'licenses' ? licenses : exceptions} />}
    >
      <CheckWarnings />
      <TabBar label={t('Licensing')} tabs={tabs} current={tab}>
        {tab === 'licenses' && (
          <SectionTable
            section={licenses}
            columns={['type', 'status', 'number', 'capacity', 'beginDate', 'endDate']}
            empty={t("This home's license will appear here once staff record it.")}
          />
        )}
        {tab === 'exceptions' && (
          <SectionTable
            section={exceptions}
            columns={['date', 'childName', 'reason', 'dcfApproval', 'agencyStatus']}
            empty={t(
              "Exceptions to the license's limits will appear here, if this home is granted any.",
            )}
          />
        )}
      </TabBar>
    </Page>
  );
}
