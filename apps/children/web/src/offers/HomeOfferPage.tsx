import {
  ANSWER_OFFERS,
  childPaths,
  offerQuestion,
  type HomeOffer,
} from '@hearth/children-contract';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Box,
  Button,
  Failure,
  formatMoment,
  Inline,
  Loaded,
  Muted,
  Notice,
  Page,
  readQuery,
  say,
  Stack,
  t,
  useCan,
  useHomeId,
  useQuery,
  type Tone,
} from '@hearth/web';
import { singleClicks } from '@hearth/web/records';
import { useState } from 'react';
import { AnswerButtons } from './AnswerButtons';
import { CallWorker } from './CallWorker';
import { Terms } from './Terms';
import { answerInWords, dueMoment, WATCH } from './words';

const isUndecided = (offer?: HomeOffer) => offer?.outcome === 'open' || offer?.outcome === 'late';

/** Where the offer stands for this home, in a sentence. */
export function standingOf({
  outcome,
  answer,
  deadline,
  children,
  senderName: name,
}: HomeOffer): [Tone, string] {
  switch (outcome) {
    case 'yours':
      return ['done', t('Your home is confirmed. Thank you')];
    case 'direct':
      return [
        'done',
        children.every(({ direct }) => direct)
          ? t('This offer has closed, since the agency arranged a stay with you directly.')
          : t(
              'This offer has closed. The agency arranged a stay with you for only {{some}} of these {{all}} children.',
              { some: children.filter(({ direct }) => direct).length, all: children.length },
            ),
      ];
    case 'calledOff':
      return [
        'past',
        t(
          'Your home was confirmed, but the stay was then called off. Your worker can tell you more.',
        ),
      ];
    case 'elsewhere':
      return ['past', t('Another home was found. Thank you')];
    case 'closed':
      return ['past', t('This offer has closed. There is nothing more that you need to do.')];
    default:
  }
  if (answer === 'yes')
    return ['neutral', t('You said yes. Nothing is settled until {{name}} confirms.', { name })];
  if (answer === 'call' && outcome === 'late')
    return [
      'waiting',
      t(
        'You asked {{name}} to call you, and the time to answer has passed. If you can still help, call your worker.',
        { name },
      ),
    ];
  if (answer === 'call') return ['neutral', t('You asked {{name}} to call you.', { name })];
  if (answer === 'no') return ['past', t('You said no. Thank you for answering.')];
  return outcome === 'late'
    ? ['past', t('The time to answer has passed. If you can still help, call your worker.')]
    : ['waiting', t('Please answer by {{when}}', { when: dueMoment(deadline) })];
}

function Content({ offer }: { offer: HomeOffer }) {
  const [refusal, setRefusal] = useState<Error | null>(null);
  const answers = useCan(ANSWER_OFFERS);
  const [tone, standing] = standingOf(offer);
  const { outcome, kind, log, senderName: name } = offer;
  const next = (outcome === 'yours' || outcome === 'direct') && (
    <Button
      variant="outlined"
      href={kind === 'Respite' ? childPaths.respiteCare : childPaths.child}
    >
      {kind === 'Respite' ? t('See the stay') : t('See the children')}
    </Button>
  );
  const notice = (
    <Notice tone={tone} action={next}>
      {standing}
    </Notice>
  );
  // Once they have answered, it stands beside the buttons, where they are looking.
  const below = isUndecided(offer) && offer.answer !== null;
  return (
    // Each tap puts other buttons under the finger, which the second half of a double tap must not press.
    <Stack spacing={1.5} useFlexGap {...singleClicks} sx={{ maxWidth: '36rem' }}>
      {!below && notice}
      <Terms offer={offer} />
      {below && notice}
      {refusal && <Failure error={refusal} />}
      {answers && <AnswerButtons offer={offer} onRefused={setRefusal} />}
      {(refusal !== null ||
        outcome === 'calledOff' ||
        (outcome === 'late' && offer.answer !== 'no')) && <CallWorker />}
      {outcome === 'open' && (
        <Muted>
          {offer.answer
            ? t('You can change your answer until {{when}}.', {
                when: dueMoment(offer.deadline),
              })
            : t('{{name}} will confirm. Saying no does not count against you.', { name })}
        </Muted>
      )}
      {log.length > 0 && (
        <Box
          component="ul"
          aria-label={t("Your home's answers")}
          sx={{ m: 0, p: 0, listStyle: 'none' }}
        >
          {log.map((said) => (
            <Muted component="li" key={said.at}>
              {t(
                said.byPhone
                  ? '{{name}} noted from a call, {{when}}: {{answer}}'
                  : '{{name}}, {{when}}: {{answer}}',
                {
                  name: said.byName,
                  when: formatMoment(said.at),
                  answer: answerInWords(said),
                },
              )}
            </Muted>
          ))}
        </Box>
      )}
      <Inline>
        <Button href={childPaths.homeOffers}>{t('All offers')}</Button>
        <Button href={homePaths.availability}>{t('Availability')}</Button>
      </Inline>
    </Stack>
  );
}

export function HomeOfferPage({ id }: { id: string }) {
  const query = useQuery({
    ...readQuery('/api/children/providers/{providerId}/offers/{id}', {
      path: { providerId: useHomeId(), id },
    }),
    refetchInterval: ({ state }) => isUndecided(state.data) && WATCH,
  });
  const offer = query.data;
  return (
    <Page
      title={t('Offer')}
      heading={offer && say(offerQuestion(offer.kind, offer.children.length))}
      lead={
        offer &&
        t('From {{name}}, {{when}}', { name: offer.senderName, when: formatMoment(offer.sentAt) })
      }
    >
      <Loaded query={query}>{(loaded) => <Content offer={loaded} />}</Loaded>
    </Page>
  );
}
