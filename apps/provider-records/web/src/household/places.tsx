import { isAgency } from '@hearth/contracts';
import {
  addresses,
  earlierCounties,
  schools,
  type Profile,
} from '@hearth/provider-records-contract';
import { Page, t, useCaller, useUrlState } from '@hearth/web';
import { AddButtons, SectionPage, SectionTable, TabBar } from '@hearth/web/records';

/** "418 Cottonwood Ln, Wichita, KS 67203", without the parts that are missing. */
export function addressLine({ street, city, state, zip }: NonNullable<Profile['serviceAddress']>) {
  return [street, city, [state, zip].filter(Boolean).join(' ')].filter(Boolean).join(', ');
}

export function Addresses() {
  const tab = useUrlState().oneOf('tab', ['counties']) ?? 'addresses';
  const tabs = [
    { name: 'addresses', label: t(addresses.title) },
    { name: 'counties', label: t(earlierCounties.title) },
  ];
  const staff = isAgency(useCaller());
  const table =
    tab === 'counties' ? (
      <SectionTable
        section={earlierCounties}
        columns={['county', 'state', 'endDate']}
        empty={t(
          'When the county of this home is changed, the earlier one appears here. Reports count the home there until it moved.',
        )}
      />
    ) : (
      <SectionTable
        section={addresses}
        columns={[
          { label: t('Address'), cell: addressLine, sort: 'street' },
          'type',
          'phone',
          'beginDate',
          'endDate',
        ]}
        empty={t("This home's addresses will appear here. Use the button above to have one added.")}
      />
    );
  return (
    <Page
      title={t(addresses.title)}
      actions={<AddButtons section={tab === 'counties' ? earlierCounties : addresses} />}
    >
      {staff ? (
        <TabBar label={t(addresses.title)} tabs={tabs} current={tab}>
          {table}
        </TabBar>
      ) : (
        table
      )}
    </Page>
  );
}

export const Schools = () => (
  <SectionPage
    section={schools}
    askLabel={t('Add new school')}
    columns={['name', 'district', 'city', 'state', 'beginDate']}
    empty={t(
      'The schools that serve this home will appear here. Use the button above to have one added.',
    )}
  />
);
