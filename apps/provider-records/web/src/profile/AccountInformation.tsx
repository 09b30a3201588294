import { providers } from '@hearth/provider-records-contract';
import { Box, Card, CheckInput, Loaded, Page, t, usePortal } from '@hearth/web';
import { Facts, factsOf } from '@hearth/web/records';
import { HomeActions, useHomeRow } from './HomeActions';

const shown = [
  'number',
  'type',
  'county',
  'trainingType',
  'trainingDate',
  'mappDate',
  'dtDate',
  'weeklyDayCare',
  'taxNumber',
];

export function AccountInformation() {
  const home = useHomeRow();
  const agency = usePortal().data?.agencyName ?? '';
  return (
    <Page title={t('Account information')} actions={<HomeActions row={home.data} />}>
      <Loaded query={home}>
        {(row) => (
          <Card>
            <Facts width="16rem" facts={factsOf(providers, row, shown)} />
            <Box sx={{ mt: 2, pt: 1, borderTop: 1, borderColor: 'divider' }}>
              <CheckInput
                readOnly
                label={t('Allow {{agency}} email', { agency })}
                checked={row['emailConsentDate'] !== null}
              />
              <CheckInput
                readOnly
                label={t('Pay semi-monthly')}
                checked={row['paySemiMonthly'] === true}
              />
              <CheckInput
                readOnly
                label={t('Is an employee of {{agency}}', { agency })}
                checked={row['isEmployee'] === true}
              />
            </Box>
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
