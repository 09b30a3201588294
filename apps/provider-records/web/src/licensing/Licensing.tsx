import { isAgency } from '@hearth/contracts';
import { licenseExceptions, licenseGaps, licenses } from '@hearth/provider-records-contract';
import { Page, t, useCaller, usePortal, useUrlState } from '@hearth/web';
import { AddButtons, SectionTable, TabBar } from '@hearth/web/records';
import { CheckWarnings } from '../profile/CheckWarnings';
import { UnconfirmedGaps } from './UnconfirmedGaps';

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
  const tab = useUrlState().oneOf('tab', ['exceptions', 'gaps']) ?? 'licenses';
  const staff = isAgency(useCaller());
  const tabs = [
    { name: 'licenses', label: t('Licensing') },
    { name: 'exceptions', label: t('License exception') },
    ...(staff ? [{ name: 'gaps', label: t('Gaps') }] : []),
  ];
  return (
    <Page
      title={t('Licensing')}
      actions={<AddButtons section={{ licenses, exceptions, gaps: licenseGaps }[tab]} />}
    >
      <UnconfirmedGaps />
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
        {tab === 'gaps' && (
          <SectionTable
            section={licenseGaps}
            columns={['status', 'beginDate', 'endDate', 'confirmed']}
            defaults={{ confirmed: true }}
            empty={t(
              'When a license that had stopped is in force again, the days between appear here.',
            )}
          />
        )}
      </TabBar>
    </Page>
  );
}
