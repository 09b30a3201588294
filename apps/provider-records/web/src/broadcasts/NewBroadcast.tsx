import { amongNamed, type Fields } from '@hearth/contracts';
import {
  broadcastFields,
  homePaths,
  type BroadcastAudience,
} from '@hearth/provider-records-contract';
import {
  announce,
  answer,
  api,
  Box,
  keepPreviousData,
  Loaded,
  Muted,
  Notice,
  Page,
  t,
  Typography,
  useGoTo,
  useQuery,
  useRead,
  type Answer,
} from '@hearth/web';
import { Controls, FieldsForm, Fold, useWatch } from '@hearth/web/forms';

const filters = ['states', 'counties', 'types', 'workerIds'] as const;

const fieldsOf = ({ counties, workers }: Answer<'/api/provider-records/broadcasts/audience'>) =>
  ({
    ...broadcastFields,
    counties: { kind: 'choices', label: 'Counties', options: counties, verbatim: true },
    workerIds: { kind: 'choices', label: 'Workers', ...amongNamed(workers) },
    checked: { kind: 'boolean', label: 'I have checked the message, and who gets it' },
  }) as const satisfies Fields;

const howMany = ([chosen]: unknown[]) =>
  Array.isArray(chosen) && chosen.length > 0
    ? t('Chosen: {{total}}', { total: chosen.length })
    : t('All');

function AudienceSize() {
  const [states, counties, types, workerIds] = useWatch<BroadcastAudience, typeof filters>({
    name: filters,
  });
  const body = { states, counties, types, workerIds };
  const size = useQuery({
    queryKey: ['audience', body],
    queryFn: () => answer(api.POST('/api/provider-records/broadcasts/audience', { body })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={size}>
      {({ homes, withoutLogin }) => (
        <Notice tone={homes > withoutLogin ? 'neutral' : 'waiting'}>
          <strong>
            {t('Homes that it will reach: {{total}}.', { total: homes - withoutLogin })}
          </strong>{' '}
          {withoutLogin > 0 &&
            t('Homes with no login, to be called instead: {{total}}.', { total: withoutLogin })}
        </Notice>
      )}
    </Loaded>
  );
}

const Layout = ({ fields }: { fields: ReturnType<typeof fieldsOf> }) => (
  <>
    <Controls fields={fields} names={['text', 'spanish', 'urgent']} />
    <div>
      <Typography variant="h2">{t('Who gets it')}</Typography>
      <Muted>{t('All of your open homes, unless you narrow it.')}</Muted>
    </div>
    {filters.map((name) => (
      <Fold key={name} title={t(fields[name].label)} names={[name]} summarize={howMany}>
        <Controls fields={fields} names={[name]} />
      </Fold>
    ))}
    <AudienceSize />
    <Controls fields={fields} names={['checked']} />
  </>
);

export function NewBroadcast() {
  const goTo = useGoTo();
  return (
    <Page title={t('New broadcast')}>
      <Box sx={{ maxWidth: '42rem' }}>
        <Loaded query={useRead('/api/provider-records/broadcasts/audience')}>
          {(choices) => (
            <FieldsForm
              renews
              draftName="broadcast"
              fields={fieldsOf(choices)}
              layout={<Layout fields={fieldsOf(choices)} />}
              submitLabel={t('Send')}
              check={({ checked }) =>
                checked
                  ? []
                  : [
                      {
                        field: 'checked',
                        message: 'Tick this first. A text or an email cannot be called back',
                      },
                    ]
              }
              send={({ id, values: { checked: _, ...values } }) =>
                answer(api.POST('/api/provider-records/broadcasts', { body: { id, ...values } }))
              }
              onSent={({ id }) => {
                announce(t('The broadcast is on its way'));
                goTo(`${homePaths.broadcasts}?id=${id}`, { replace: true });
              }}
            />
          )}
        </Loaded>
      </Box>
    </Page>
  );
}
