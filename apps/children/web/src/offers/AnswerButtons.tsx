import { reasonsForNo, type HomeOffer, type NewAnswer } from '@hearth/children-contract';
import {
  announce,
  answer,
  api,
  Button,
  Inline,
  Part,
  refreshAll,
  Stack,
  t,
  term,
  useAction,
  useHomeId,
} from '@hearth/web';
import { useState } from 'react';

interface AnswerButtonsProps {
  offer: HomeOffer;
  /** The refusal has to outlive these buttons, which go when the offer closes. */
  onRefused: (error: Error | null) => void;
}

/** The answers that the home can still give. Past the deadline, it can only take back a yes. */
export function AnswerButtons({ offer, onRefused }: AnswerButtonsProps) {
  const params = { path: { providerId: useHomeId(), id: offer.id } };
  const [step, setStep] = useState<'changing' | 'declining'>();
  const { mutate: give, isPending } = useAction({
    mutationFn: (body: Pick<NewAnswer, 'answer'> & Partial<NewAnswer>) =>
      answer(
        api.PUT('/api/children/providers/{providerId}/offers/{id}/answer', {
          params,
          body: { reason: null, ...body },
        }),
      ),
    onSuccess: () => announce(t('Your answer was sent')),
    async onSettled(_nothing, error) {
      onRefused(error);
      await refreshAll();
      if (!error) setStep(undefined);
    },
  });
  if (offer.outcome !== 'open' && !(offer.outcome === 'late' && offer.answer === 'yes'))
    return null;
  if (step === 'declining') {
    return (
      <Part title={t('Why not this time?')}>
        {reasonsForNo.map((reason, index) => (
          <Button
            key={reason}
            variant="outlined"
            ref={index === 0 ? takeFocus : undefined}
            disabled={isPending}
            onClick={() => give({ answer: 'no', reason })}
          >
            {term(reason)}
          </Button>
        ))}
        <Button onClick={() => setStep(undefined)}>{t('Back')}</Button>
      </Part>
    );
  }
  if (offer.answer && !step) {
    return (
      <Button variant="outlined" onClick={() => setStep('changing')}>
        {t('Change our answer')}
      </Button>
    );
  }
  return (
    <Stack spacing={1.5} useFlexGap>
      {offer.answer !== 'yes' && (
        <Button
          variant="contained"
          size="large"
          disabled={isPending}
          onClick={() => give({ answer: 'yes' })}
        >
          {t('Yes, we can')}
        </Button>
      )}
      <Inline sx={{ '& > *': { flex: '1 1 auto' } }}>
        {offer.answer !== 'call' && (
          <Button variant="outlined" disabled={isPending} onClick={() => give({ answer: 'call' })}>
            {t('Call me')}
          </Button>
        )}
        {offer.answer !== 'no' && (
          <Button variant="outlined" disabled={isPending} onClick={() => setStep('declining')}>
            {t('Not this time')}
          </Button>
        )}
      </Inline>
    </Stack>
  );
}

const takeFocus = (button: HTMLButtonElement | null) => button?.focus();
