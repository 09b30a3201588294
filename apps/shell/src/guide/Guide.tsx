import { commonPaths, guideSteps, type GuideStep } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Button,
  Failure,
  Inline,
  Loaded,
  Muted,
  Page,
  Part,
  refreshAll,
  Stack,
  t,
  useMutation,
  usePortal,
  useUrlState,
} from '@hearth/web';
import { FormButton } from '@hearth/web/records';
import type { ComponentType } from 'react';
import { Navigate } from 'react-router';
import { ListEntries } from '../administration/Lists';
import { Look } from '../administration/Look';
import { States } from '../administration/StateRules';
import { TestMail } from '../administration/TestMail';
import { Words } from '../administration/Words';
import { AgencyStep } from './AgencyStep';
import { Ready } from './Ready';

/** How a step goes on to the next. */
interface Onward {
  submitLabel: string;
  onSent: () => void;
}

/** For a step that saves each thing as it is entered. */
const withButton = (Content: ComponentType) =>
  function Step({ submitLabel, onSent }: Onward) {
    return (
      <>
        <Content />
        <Inline>
          <Button variant="contained" onClick={onSent}>
            {submitLabel}
          </Button>
        </Inline>
      </>
    );
  };

const WordsStep = (onward: Onward) => (
  <>
    <Part
      title={t('Placing agencies')}
      actions={
        <FormButton opens="add" variant="outlined">
          {t('Add an entry')}
        </FormButton>
      }
    >
      <Muted>{t('Who places children with your families. An incident report asks for one.')}</Muted>
      <ListEntries list="placingAgencies" />
    </Part>
    <Words {...onward} />
  </>
);

const steps: Record<GuideStep, [title: string, Content: ComponentType<Onward>]> = {
  agency: ['Your agency', AgencyStep],
  look: ['Your logo and color', Look],
  states: ['The states that you serve', withButton(States)],
  words: ['Your own words', WordsStep],
  mail: ['Try the email', withButton(TestMail)],
};

function Step({ step }: { step: GuideStep }) {
  const { change } = useUrlState();
  const index = guideSteps.indexOf(step);
  const [previous, next = null] = [guideSteps[index - 1], guideSteps[index + 1]];
  const goOn = useMutation({
    mutationFn: () => answer(api.PUT('/api/settings/guide', { body: { step: next } })),
    onSuccess() {
      change({ step: next ?? step });
      return refreshAll();
    },
  });
  const [title, Content] = steps[step];
  return (
    <Page
      title={t(title)}
      lead={t('Setting up the portal: step {{step}} of {{steps}}', {
        step: index + 1,
        steps: guideSteps.length,
      })}
    >
      <Content submitLabel={next ? t('Continue') : t('Finish')} onSent={() => goOn.mutate()} />
      {goOn.error && <Failure error={goOn.error} />}
      <Inline>
        {previous && <Button href={`${accountPaths.guide}?step=${previous}`}>{t('Back')}</Button>}
        <Button href={commonPaths.workQueue}>{t('Finish later')}</Button>
      </Inline>
    </Page>
  );
}

/** Takes the first Admin through what makes a new portal the agency's own. */
export function Guide() {
  const asked = useUrlState().oneOf('step', guideSteps);
  return (
    <Stack sx={{ maxWidth: '44rem' }}>
      <Loaded query={usePortal()}>
        {({ guideStep }) => {
          if (!guideStep)
            return asked === guideSteps.at(-1) ? (
              <Ready />
            ) : (
              <Navigate replace to={accountPaths.settings} />
            );
          // The step is in the address, so that Back works and another Admin's progress moves nothing.
          if (!asked) return <Navigate replace to={`${accountPaths.guide}?step=${guideStep}`} />;
          return <Step key={asked} step={asked} />;
        }}
      </Loaded>
    </Stack>
  );
}
