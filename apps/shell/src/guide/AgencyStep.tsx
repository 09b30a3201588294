import { settingsFields } from '@hearth/gateway-contract';
import {
  answer,
  api,
  call,
  Card,
  Inline,
  Loaded,
  Muted,
  Part,
  readNow,
  t,
  useRead,
  type Answer,
} from '@hearth/web';
import { ActionButton, FieldsForm } from '@hearth/web/records';

const { name, phone, emergencyPhone, timeZone } = settingsFields;
const fields = { name, phone, emergencyPhone, timeZone };

/** What stands in for a name and a time zone is not offered as an answer. */
const asEntered = (settings: Answer<'/api/settings'>) =>
  settings.phone ? settings : { ...settings, name: null, timeZone: null };

function Sample({ onChosen }: { onChosen: () => void }) {
  const text = t(
    'This fills in the name, phones, states, placing agencies and words of SFM, which serves Kansas, Nebraska and Oklahoma.',
  );
  return (
    <Card>
      <Part title={t('Are you SFM?')}>
        <Muted>{text}</Muted>
        <Inline>
          <ActionButton
            variant="outlined"
            label={t('Set up as SFM')}
            ask={{
              title: t('Are you SFM?'),
              text: t('To take this back, each of those has to be changed under Settings.'),
            }}
            act={() => answer(api.POST('/api/settings/sample-agency'))}
            onDone={onChosen}
          />
        </Inline>
      </Part>
    </Card>
  );
}

export const AgencyStep = (form: { submitLabel: string; onSent: () => void }) => (
  <Loaded query={useRead('/api/settings')}>
    {(settings) => (
      <>
        <Card>
          <FieldsForm
            {...form}
            draftName="guide"
            fields={fields}
            editing={{
              record: asEntered(settings),
              reread: () => readNow('/api/settings').then(asEntered),
            }}
            send={async ({ values, version }) => {
              const body = { ...(await readNow('/api/settings')), ...values, version };
              return answer(call('put', '/api/settings', { body }));
            }}
          />
        </Card>
        {!settings.phone && <Sample onChosen={form.onSent} />}
      </>
    )}
  </Loaded>
);
