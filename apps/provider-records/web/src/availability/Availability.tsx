import type { Fields, Row } from '@hearth/contracts';
import { availabilityFields, SET_AVAILABILITY } from '@hearth/provider-records-contract';
import {
  announce,
  answer,
  api,
  Card,
  Loaded,
  Notice,
  Page,
  t,
  useCan,
  useHomeId,
  useToday,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { useHomeRow } from '../profile/HomeActions';

const PAUSED = 'Not until a date';
const { options, labels } = availabilityFields.availability;
const whilePaused = { when: { field: 'status', is: PAUSED } } as const;

const fields = {
  status: {
    kind: 'choice',
    label: 'Can you take a child?',
    radios: true,
    required: true,
    options: [...options, PAUSED],
    labels,
  },
  notUntil: { ...availabilityFields.notUntil, ...whilePaused },
  afterward: {
    kind: 'choice',
    label: 'From then on',
    radios: true,
    options,
    labels,
    ...whilePaused,
  },
} as const satisfies Fields;

/** A pause that is over is no longer shown. */
function asSaid({ version, availability, notUntil }: Row, today: string) {
  const paused = typeof notUntil === 'string' && notUntil > today;
  return {
    version,
    status: paused ? PAUSED : availability,
    notUntil: paused ? notUntil : null,
    afterward: availability ?? 'Open',
  };
}

function inWords({ status, notUntil }: ReturnType<typeof asSaid>) {
  if (notUntil) return t('Not available until {{date, day}}', { date: notUntil });
  if (status === 'Open') return t('Open to placements and respite');
  return status ? t('Open to respite only') : t('This home has not said yet');
}

export function Availability() {
  const [home, today, providerId] = [useHomeRow(), useToday(), useHomeId()];
  const sets = useCan(SET_AVAILABILITY);
  return (
    <Page
      title={t('Availability')}
      lead={t('Workers see this when they look for a home. You can change it at any time.')}
    >
      <Loaded query={home}>
        {(row) => (
          <>
            <Notice tone="neutral">{inWords(asSaid(row, today))}</Notice>
            {sets && (
              <Card>
                <FieldsForm
                  key={row.version}
                  draftName={`availability ${providerId}`}
                  fields={fields}
                  editing={{
                    record: asSaid(row, today),
                    reread: async () => asSaid((await home.refetch()).data ?? row, today),
                  }}
                  check={({ status, notUntil }) =>
                    status === PAUSED && !notUntil
                      ? [{ field: 'notUntil', message: 'Fill this in' }]
                      : []
                  }
                  submitLabel={t('Save')}
                  send={async ({ values: { status, notUntil, afterward }, version }) => {
                    const availability = status === PAUSED ? (afterward ?? 'Open') : status;
                    await answer(
                      api.PUT('/api/provider-records/providers/{providerId}/availability', {
                        params: { path: { providerId } },
                        body: { version, availability, notUntil },
                      }),
                    );
                    announce(t('Changes saved'));
                  }}
                />
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
