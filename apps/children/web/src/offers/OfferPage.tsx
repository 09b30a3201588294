import { answerLabels, childPaths, type Offer, type OfferState } from '@hearth/children-contract';
import { joinNames } from '@hearth/contracts';
import {
  answer,
  api,
  Box,
  Button,
  Card,
  formatMoment,
  Inline,
  Loaded,
  Muted,
  Notice,
  Page,
  Part,
  PhoneLink,
  readQuery,
  Rows,
  Status,
  t,
  tones,
  Typography,
  useQuery,
  withSearch,
  type Tone,
} from '@hearth/web';
import { ActionButton, FormButton } from '@hearth/web/records';
import { Phrases } from '../placements/Phrases';
import { matchesPath } from '../placements/seeking';
import { OfferDialogs } from './OfferDialogs';
import { Terms } from './Terms';
import { answerInWords, WATCH } from './words';

export const states = {
  open: { label: 'Waiting for answers', tone: 'waiting' },
  late: { label: 'Deadline passed', tone: 'overdue' },
  confirmed: { label: 'Confirmed', tone: 'done' },
  undone: { label: 'Called off', tone: 'past' },
  withdrawn: { label: 'Withdrawn', tone: 'past' },
  overtaken: { label: 'Closed', tone: 'past' },
  passed: { label: 'Closed', tone: 'past' },
} as const satisfies Record<OfferState, { label: string; tone: Tone }>;

const answerTones = { yes: 'done', call: 'waiting', no: 'past' } as const;

export const isOpen = (offer?: Offer) => offer?.state === 'open' || offer?.state === 'late';

export const namesOf = ({ children }: Offer) => joinNames(children.map(({ name }) => name));

function standingOf({ state, deadline, homes }: Offer) {
  const values = {
    when: formatMoment(deadline),
    name: homes.find(({ chosen }) => chosen)?.name ?? t('a home'),
  };
  return {
    open: t('Homes can answer until {{when}}. Answers appear here as they come.', values),
    late: t(
      'The deadline passed on {{when}}. You can still log calls and confirm a home, or move it.',
      values,
    ),
    confirmed: t('Confirmed with {{name}}.', values),
    undone: t('It was confirmed with {{name}}, but that stay was then undone or canceled.', values),
    withdrawn: t('This offer was withdrawn.'),
    overtaken: t('This offer has closed: a child was placed some other way, or has left care.'),
    passed: t('The last day of this respite has passed.'),
  }[state];
}

function Home({ offer, home }: { offer: Offer; home: Offer['homes'][number] }) {
  const { id, name, phone, hasLogin, seen, chosen, answer: said, log, checkWarnings } = home;
  return (
    <Inline as="li" sx={{ px: 2, py: 1.5, alignItems: 'flex-start' }}>
      <Box sx={{ flex: '1 1 16rem', minWidth: 0 }}>
        <Inline>
          <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
          <span role="status">
            {chosen ? (
              <Status tone={states[offer.state].tone}>{t(states[offer.state].label)}</Status>
            ) : said ? (
              <Status tone={answerTones[said]}>{t(answerLabels[said])}</Status>
            ) : !hasLogin ? (
              <Status tone="waiting">{t('No login: call them')}</Status>
            ) : (
              <Status tone="neutral">
                {seen ? t('Seen, no answer yet') : t('Not opened yet')}
              </Status>
            )}
          </span>
          {phone && <PhoneLink phone={phone} />}
        </Inline>
        {checkWarnings.length > 0 && (
          <Phrases phrases={checkWarnings} color={tones.waiting.color} />
        )}
        {log.map((entry) => (
          <Muted key={entry.at} sx={{ whiteSpace: 'pre-line' }}>
            {t(
              entry.byPhone
                ? '{{name}} noted from a call, {{when}}: {{answer}}'
                : '{{name}}, {{when}}: {{answer}}',
              {
                name: entry.byName,
                when: formatMoment(entry.at),
                answer: answerInWords(entry),
              },
            )}
            {entry.note && `\n${entry.note}`}
          </Muted>
        ))}
      </Box>
      {isOpen(offer) && (
        <Inline>
          <FormButton opens="call" rowId={id} about={name}>
            {t('Log a call')}
          </FormButton>
          {said === 'yes' && (
            <FormButton opens="confirm" rowId={id} about={name} variant="contained">
              {t('Confirm')}
            </FormButton>
          )}
        </Inline>
      )}
    </Inline>
  );
}

function Actions({ offer }: { offer: Offer }) {
  const { id, state, children } = offer;
  if (state === 'confirmed') {
    return children.map((child) => (
      <Button
        key={child.id}
        variant="outlined"
        href={
          withSearch(offer.kind === 'Respite' ? childPaths.respites : childPaths.placementHistory, {
            child: child.id,
          }) + '&provider='
        }
      >
        {t('Stays of {{name}}', { name: child.name })}
      </Button>
    ));
  }
  if (state === 'passed') return null;
  if (!isOpen(offer)) {
    return (
      <FormButton opens="reopen" variant="outlined">
        {t('Reopen')}
      </FormButton>
    );
  }
  return (
    <>
      {state === 'open' && (
        <Button variant="outlined" href={matchesPath(offer, children, { offer: id })}>
          {t('Add homes')}
        </Button>
      )}
      <FormButton opens="deadline" variant="outlined">
        {t('Move the deadline')}
      </FormButton>
      <ActionButton
        label={t('Withdraw')}
        variant="outlined"
        ask={{ title: t('Withdraw this offer?'), text: t('Each home is told that it has closed.') }}
        act={() =>
          answer(api.POST('/api/children/offers/{id}/withdrawal', { params: { path: { id } } }))
        }
        done={t('This offer was withdrawn.')}
      />
    </>
  );
}

export function OfferPage({ id }: { id: string }) {
  const query = useQuery({
    ...readQuery('/api/children/offers/{id}', { path: { id } }),
    refetchInterval: ({ state }) => isOpen(state.data) && WATCH,
  });
  const { data } = query;
  return (
    <Page
      title={t('Offer')}
      heading={
        data &&
        t(data.kind === 'Respite' ? 'Respite for {{names}}' : 'A home for {{names}}', {
          names: namesOf(data),
        })
      }
      lead={
        data &&
        t('From {{name}}, {{when}}', { name: data.senderName, when: formatMoment(data.sentAt) })
      }
      actions={data && <Actions offer={data} />}
    >
      <Loaded query={query}>
        {(offer) => (
          <>
            <Notice tone={states[offer.state].tone}>{standingOf(offer)}</Notice>
            <Part title={t('Answers')}>
              <Card flush>
                <Rows aria-label={t('Homes')}>
                  {offer.homes.map((home) => (
                    <Home key={home.id} {...{ offer, home }} />
                  ))}
                </Rows>
              </Card>
            </Part>
            <Part title={t('What families read, without the names')}>
              <Terms offer={offer} />
            </Part>
            <OfferDialogs offer={offer} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
