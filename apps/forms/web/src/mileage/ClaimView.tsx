import { formatCents, SEND_REQUESTS } from '@hearth/contracts';
import { formatRate, formKinds, milesInAll, type Claim } from '@hearth/forms-contract';
import {
  Button,
  Card,
  formatDay,
  Inline,
  Loaded,
  Muted,
  Notice,
  Page,
  Part,
  Rows,
  say,
  Stack,
  t,
  Typography,
  useCan,
  useHomeId,
  useRead,
  useUrlState,
} from '@hearth/web';
import { DownloadButton, Facts, PrintButton } from '@hearth/web/records';
import { formsPath } from '../lists/forms-path';
import { ClaimList } from './ClaimList';
import { CLAIM, Decide } from './Decide';
import { Timeline } from './Timeline';

const Payee = ({ payee }: Claim) => (
  <Card>
    <Facts width="14rem" facts={payee.map(({ label, value }) => ({ label: t(label), value }))} />
  </Card>
);

function Trips({ trips }: Claim) {
  return (
    <Card flush>
      <Rows>
        {trips.map((trip, index) => (
          <Stack component="li" key={index} spacing={0.5} sx={{ px: 2, py: 1.5 }}>
            <Inline
              sx={{ justifyContent: 'space-between', flexWrap: 'nowrap', alignItems: 'baseline' }}
            >
              <Typography sx={{ fontWeight: 600, minWidth: 0 }}>
                {t(trip.roundTrip ? '{{from}} to {{to}} and back' : '{{from}} to {{to}}', {
                  from: trip.from,
                  to: trip.to,
                })}
              </Typography>
              <Typography>{formatCents(trip.amount)}</Typography>
            </Inline>
            <Muted>
              {[formatDay(trip.date), trip.children, trip.purpose].filter(Boolean).join(' · ')}.{' '}
              {t('{{miles}} miles in all at {{rate}}.', {
                miles: milesInAll(trip),
                rate: formatRate(trip.mills),
              })}{' '}
              {trip.authorization && t('Authorization {{number}}.', { number: trip.authorization })}
            </Muted>
            {trip.flags.map((flag) => (
              <Notice key={flag.text} tone="waiting">
                {say(flag)}
              </Notice>
            ))}
          </Stack>
        ))}
      </Rows>
    </Card>
  );
}

function One({ id }: { id: string }) {
  const providerId = useHomeId();
  const query = useRead(`${CLAIM}/claim`, { path: { providerId, id } });
  const claim = query.data;
  const revises = useCan(SEND_REQUESTS) && claim?.status === 'returned';
  const actions = claim && (
    <>
      {revises && (
        <Button variant="contained" href={`${formKinds.mileage.paths.edit}?id=${id}`}>
          {t('Revise')}
        </Button>
      )}
      <DownloadButton variant="outlined" url={`${formsPath(providerId, 'mileage', id)}/pdf`}>
        {t('PDF')}
      </DownloadButton>
      <PrintButton />
    </>
  );
  return (
    <Page
      title={[t('Mileage claim'), claim?.reference].filter(Boolean).join(' ')}
      lead={
        claim &&
        t('{{total}}, claimed by {{name}}', {
          total: formatCents(claim.total),
          name: claim.memberName,
        })
      }
      actions={actions}
    >
      <Loaded query={query}>
        {(loaded) => (
          <Stack spacing={2.5} sx={{ maxWidth: '44rem' }}>
            <Payee {...loaded} />
            <Timeline {...loaded} />
            <Part title={t('Trips')}>
              <Trips {...loaded} />
            </Part>
            <Decide key={loaded.status} {...loaded} />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

export function ClaimView() {
  const id = useUrlState().search.get('id');
  return id ? (
    <One id={id} />
  ) : (
    <Page title={t('Mileage claims')}>
      <ClaimList />
    </Page>
  );
}
