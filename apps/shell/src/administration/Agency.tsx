import { settingsFields } from '@hearth/gateway-contract';
import { answer, api, Loaded, readNow, t, useRead } from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { saved } from './saved';
import { SettingsCard } from './SettingsCard';
import { TestMail } from './TestMail';

export function Agency() {
  return (
    <Loaded query={useRead('/api/settings')}>
      {(settings) => (
        <>
          <SettingsCard title={t('The agency')} fields={settingsFields} settings={settings}>
            {(close) => (
              <FieldsForm
                draftName="settings"
                fields={settingsFields}
                editing={{ record: settings, reread: () => readNow('/api/settings') }}
                submitLabel={t('Save')}
                send={({ values, version }) =>
                  answer(api.PUT('/api/settings', { body: { ...values, version } }))
                }
                onSent={saved(close)}
                onClose={close}
              />
            )}
          </SettingsCard>
          <TestMail />
        </>
      )}
    </Loaded>
  );
}
