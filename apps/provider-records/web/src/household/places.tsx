import { addresses, schools, type Profile } from '@hearth/provider-records-contract';
import { t } from '@hearth/web';
import { SectionPage } from '@hearth/web/records';

/** "418 Cottonwood Ln, Wichita, KS 67203", without the parts that are missing. */
export function addressLine({ street, city, state, zip }: NonNullable<Profile['serviceAddress']>) {
  return [street, city, [state, zip].filter(Boolean).join(' ')].filter(Boolean).join(', ');
}

export const Addresses = () => (
  <SectionPage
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
