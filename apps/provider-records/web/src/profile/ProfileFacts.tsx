import { providers } from '@hearth/contracts';
import { Card, formatDay, Loaded, t, useProfile } from '@hearth/web';
import { Facts, factsOf } from '@hearth/web/records';
import { addressLine } from '../household/places';
import { useHomeRow } from './HomeActions';

export function ProfileFacts() {
  const home = useHomeRow();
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
