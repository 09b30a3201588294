import type { Field, Fields } from '@hearth/contracts';
import { channels, noticeChoices } from '@hearth/domains';
import {
  announce,
  answer,
  api,
  dateFormat,
  Muted,
  Part,
  t,
  useCaller,
  type Answer,
} from '@hearth/web';
import { Controls, FieldsForm } from '@hearth/web/forms';

export type Choices = Answer<'/api/account/reminders'>;
type Channel = (typeof channels)[number];
type Kind = ReturnType<typeof noticeChoices>[number];

const labels = { unwanted: 'Email', unwantedPush: 'Notification', unwantedTexts: 'Text message' };

const when = { field: 'quiet', is: true };
const quietFields = {
  quiet: {
    kind: 'boolean',
    label: 'Keep quiet hours',
    hint: 'Notifications and texts wait until they end, unless they are urgent.',
  },
  from: { kind: 'time', label: 'Quiet from', required: true, when },
  until: { kind: 'time', label: 'Quiet until', required: true, when },
} as const satisfies Fields;

const zoneName = (timeZone: string) =>
  dateFormat({ timeZone, timeZoneName: 'longGeneric' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;

function channelsFor({ homeAgrees, texts }: Choices, { alwaysMailed, needsConsent }: Kind) {
  const open = {
    unwanted: !alwaysMailed && !(needsConsent && homeAgrees === false),
    unwantedPush: true,
    unwantedTexts: texts !== null,
  };
  return channels.filter((channel) => open[channel]);
}

export function KindChoices(choices: Choices) {
  const kinds = noticeChoices(useCaller()).map((kind) => ({
    ...kind,
    options: channelsFor(choices, kind),
  }));
  const { quietHours, timeZone } = choices;
  if (kinds.length === 0) return <Muted>{t('We email you only about your login.')}</Muted>;

  const fields: Fields = {
    ...Object.fromEntries(
      kinds.map(({ name, label, options, alwaysMailed }): [string, Field] => [
        name,
        {
          kind: 'choices',
          label,
          options,
          labels,
          hint: alwaysMailed ? 'We always email this.' : undefined,
        },
      ]),
    ),
    ...quietFields,
  };
  const initial = {
    ...Object.fromEntries(
      kinds.map(({ name, options }) => [
        name,
        options.filter((one) => !choices[one].includes(name)),
      ]),
    ),
    quiet: quietHours !== null,
    ...(quietHours ?? { from: '21:00', until: '08:00' }),
  };

  function save(values: Record<string, unknown>) {
    // A channel that is not on offer just now stays as it was chosen.
    const unwantedBy = (channel: Channel) =>
      kinds
        .filter(({ name, options }) =>
          options.includes(channel)
            ? !(values[name] as Channel[]).includes(channel)
            : choices[channel].includes(name),
        )
        .map(({ name }) => name);
    const body = {
      ...Object.fromEntries(channels.map((channel) => [channel, unwantedBy(channel)])),
      quietHours: values['quiet']
        ? { from: String(values['from']), until: String(values['until']) }
        : null,
    };
    return answer(api.PUT('/api/account/reminders', { body }));
  }

  return (
    <Part title={t('What we tell you, and how')}>
      <Muted>
        {t('Everything also shows behind the bell. Times are {{zone}}.', {
          zone: zoneName(timeZone),
        })}
      </Muted>
      <FieldsForm
        key={JSON.stringify(initial)}
        {...{ fields, initial }}
        // One at a time, or each would be marked as optional.
        layout={Object.entries(fields).map(([name, field]) => (
          <Controls key={name} fields={{ [name]: field }} />
        ))}
        submitLabel={t('Save')}
        send={({ values }) => save(values)}
        onSent={() => announce(t('Changes saved'))}
      />
    </Part>
  );
}
