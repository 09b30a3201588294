import { can, isFamily, type Caller } from '@hearth/contracts';
import { mailChoices } from '@hearth/domains';
import { REVIEW_FORMS } from '@hearth/forms-contract';
import { homePaths } from '@hearth/provider-records-contract';
import {
  announce,
  answer,
  api,
  Button,
  Loaded,
  Muted,
  Notice,
  t,
  useCaller,
  useRead,
  type Answer,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';

const NoConsent = () => (
  <Notice
    tone="waiting"
    action={
      <Button variant="outlined" href={homePaths.accountInformation}>
        {t('Account information')}
      </Button>
    }
  >
    {t(
      'Your home has not agreed to agency email, so we email you only about your login and agreements to sign. To get the rest, request an update there.',
    )}
  </Notice>
);

function Choices({ unwanted, homeAgrees }: Answer<'/api/account/reminders'>) {
  const choices = mailChoices(useCaller());
  const offered = choices.filter(({ needsConsent }) => homeAgrees !== false || !needsConsent);
  const options = offered.map(({ kind }) => kind);
  if (options.length === 0) return null;
  const labels = Object.fromEntries(offered.map(({ kind, label }) => [kind, label]));
  /** A kind that is not on offer just now stays as it was chosen. */
  const unwantedAfter = (wanted: readonly string[]) =>
    choices
      .map(({ kind }) => kind)
      .filter((kind) =>
        options.includes(kind) ? !wanted.includes(kind) : unwanted.includes(kind),
      );
  return (
    <FieldsForm
      key={unwanted.join()}
      fields={{ wanted: { kind: 'choices', label: 'Email me about', options, labels } }}
      initial={{ wanted: options.filter((kind) => !unwanted.includes(kind)) }}
      submitLabel={t('Save')}
      send={({ values }) =>
        answer(
          api.PUT('/api/account/reminders', { body: { unwanted: unwantedAfter(values.wanted) } }),
        )
      }
      onSent={() => announce(t('Changes saved'))}
    />
  );
}

function alwaysSentTo(caller: Caller): string {
  if (isFamily(caller))
    return t('We always email you about your login, and when there is an agreement to sign.');
  return can(caller, REVIEW_FORMS)
    ? t('We always email you about your login, and about incidents in your homes.')
    : t('We email you only about your login.');
}

export function Reminders() {
  const caller = useCaller();
  return (
    <Loaded query={useRead('/api/account/reminders')}>
      {(reminders) => (
        <>
          {!caller.email && <Notice tone="waiting">{t('Your login has no email address.')}</Notice>}
          {reminders.homeAgrees === false && <NoConsent />}
          <Choices {...reminders} />
          <Muted>{alwaysSentTo(caller)}</Muted>
        </>
      )}
    </Loaded>
  );
}
