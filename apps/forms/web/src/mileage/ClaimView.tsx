import {
  claimLabels,
  claimMoves,
  formatCents,
  formatRate,
  formKinds,
  milesInAll,
  type Claim,
} from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Box,
  Button,
  Card,
  formatDay,
  formatMoment,
  Icon,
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
  tones,
  Typography,
  useCan,
  useHomeId,
  useRead,
  useUrlState,
} from '@hearth/web';
import { DownloadButton, Facts, FieldsForm, formsPath } from '@hearth/web/records';
import { mdiAlertCircleOutline, mdiCheckCircleOutline, mdiCircleOutline } from '@mdi/js';
import { ClaimList } from './ClaimList';

const CLAIM = '/api/forms/providers/{providerId}/mileage/{id}';

const ahead = [
  { after: 'submitted', title: 'With the worker', text: 'Nothing for you to do' },
  { after: 'field-approved', title: 'With Contract Services', text: 'Nothing for you to do' },
  { after: 'approved', title: 'Paid', text: 'On the payment schedule' },
];

function Step({
  icon,
  color,
  title,
  children,
}: {
  icon: string;
  color?: string;
  title: string;
  children: string;
}) {
  return (
    <Stack component="li" direction="row" spacing={1.5}>
      <Icon path={icon} sx={{ color: color ?? 'text.secondary' }} />
      <Box sx={{ minWidth: 0 }}>
        <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
        <Muted sx={{ whiteSpace: 'pre-wrap' }}>{children}</Muted>
      </Box>
    </Stack>
  );
}

const Payee = ({ payee }: Claim) => (
  <Card>
    <Facts width="14rem" facts={payee.map(({ label, value }) => ({ label: t(label), value }))} />
  </Card>
);

function Timeline({ steps, status }: Claim) {
  const from = ahead.findIndex(({ after }) => after === status);
  return (
    <Card>
      <Stack component="ol" aria-label={t('Its way to payment')} spacing={2} sx={{ m: 0, p: 0 }}>
        {steps.map((step, index) => {
          const stopped = step.status === 'returned' || step.status === 'denied';
          return (
            <Step
              key={index}
              icon={stopped ? mdiAlertCircleOutline : mdiCheckCircleOutline}
              color={tones[stopped ? 'overdue' : 'done'].color}
              title={t(claimLabels[step.status])}
            >
              {[
                t('{{when}} by {{name}}', { when: formatMoment(step.at), name: step.byName }),
                // Only the note of a payment is the portal's own.
                step.note && step.status === 'paid' ? t(step.note) : step.note,
              ]
                .filter(Boolean)
                .join('\n')}
            </Step>
          );
        })}
        {from >= 0 &&
          ahead.slice(from).map(({ title, text }) => (
            <Step key={title} icon={mdiCircleOutline} title={t(title)}>
              {t(text)}
            </Step>
          ))}
      </Stack>
    </Card>
  );
}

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
              {[formatDay(trip.date), trip.children, trip.purpose].join(', ')}.{' '}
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

function Decide({ id, version, status, inBatch }: Claim) {
  const params = { path: { providerId: useHomeId(), id } };
  const [approves, pays] = [useCan('mileage:approve'), useCan('mileage:pay')];
  const first = approves && claimMoves.field[status];
  const options = first || (pays && !inBatch && claimMoves.contracts[status]);
  if (!options) return null;
  return (
    <Card>
      <FieldsForm
        draftName={`decide ${id}`}
        fields={{
          status: {
            kind: 'choice',
            label: status === 'approved' ? 'Take the approval back' : 'Your decision',
            required: true,
            radios: true,
            options,
            labels: {
              'field-approved': 'Approve',
              approved: 'Approve',
              returned: 'Return for revision',
              denied: 'Deny',
            },
          },
          note: { kind: 'text', label: 'Note to the family', multiline: true, max: 2000 },
        }}
        submitLabel={t('Save the decision')}
        send={({ values }) =>
          answer(
            api.POST(first ? `${CLAIM}/field-decision` : `${CLAIM}/contracts-decision`, {
              params,
              body: { ...values, version },
            }),
          )
        }
        onSent={() => announce(t('Saved. The family sees it in the portal.'))}
      />
    </Card>
  );
}

function One({ id }: { id: string }) {
  const providerId = useHomeId();
  const query = useRead(`${CLAIM}/claim`, { path: { providerId, id } });
  const claim = query.data;
  const revises = useCan('requests:send') && claim?.status === 'returned';
  const actions = claim && (
    <>
      {revises && (
        <Button variant="contained" href={`${formKinds.mileage.paths.edit}?id=${id}`}>
          {t('Revise')}
        </Button>
      )}
      <DownloadButton
        variant="outlined"
        url={`${formsPath(providerId, 'mileage', id)}/pdf`}
        name={`${claim.reference}.pdf`}
      >
        {t('PDF')}
      </DownloadButton>
      <Button variant="outlined" onClick={() => window.print()}>
        {t('Print')}
      </Button>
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
