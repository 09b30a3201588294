import { replyPromiseFields } from '@hearth/gateway-contract';
import { answer, api, Loaded, readNow, t, useRead } from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { saved } from './saved';
import { SettingsCard } from './SettingsCard';

export function ReplyPromise() {
  return (
    <Loaded query={useRead('/api/settings/reply-promise')}>
      {(settings) => (
        <SettingsCard title={t('Reply promise')} fields={replyPromiseFields} settings={settings}>
          {(close) => (
            <FieldsForm
              draftName="reply promise"
              fields={replyPromiseFields}
              editing={{ record: settings, reread: () => readNow('/api/settings/reply-promise') }}
              submitLabel={t('Save')}
              send={({ values, version }) =>
                answer(api.PUT('/api/settings/reply-promise', { body: { ...values, version } }))
              }
              onSent={saved(close)}
              onClose={close}
            />
          )}
        </SettingsCard>
      )}
    </Loaded>
  );
}
