import { providers } from '@hearth/provider-records-contract';
import { Card, formatDay, Loaded, t, useHome } from '@hearth/web';
import { Facts, factsOf } from '@hearth/web/records';
import { addressLine } from '../household/places';
import { useHomeRow } from './HomeActions';
import { useProfile } from './use-profile';

export function ProfileFacts() {
  const home = useHomeRow();
  // The row has one only if staff chose it.
  const timeZone = useHome().data?.timeZone;
  return (
    <Loaded query={useProfile()}>
      {({ license, serviceAddress, billingAddress }) => (
        <Loaded query={home}>
          {(row) => (
            <Card>
              <Facts
                width="16rem"
                facts={[
                  ...factsOf(providers, row, ['name', 'phone', 'email']),
                  { label: t('License number'), value: license?.number },
                  {
                    label: t('License renewal date'),
                    value: license?.endDate && formatDay(license.endDate),
                  },
                  {
                    label: t('Service address'),
                    value: serviceAddress && addressLine(serviceAddress),
                  },
                  {
                    label: t('Billing address'),
                    value: billingAddress && addressLine(billingAddress),
                  },
                  ...factsOf(providers, row, ['state']),
                  { label: t('ZIP code'), value: serviceAddress?.zip },
                  ...factsOf(providers, { timeZone: timeZone ?? null }, ['timeZone']),
                  ...(row['endDate'] ? factsOf(providers, row, ['endDate']) : []),
                ]}
              />
            </Card>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
