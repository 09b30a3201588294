import { settingsFields } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Card,
  explain,
  Inline,
  Loaded,
  readNow,
  refreshAll,
  t,
  useMutation,
  usePortal,
  useRead,
} from '@hearth/web';
import { ActionButton, FieldsForm, fileBody, FilePicker } from '@hearth/web/records';
import { saved } from './saved';
import { SettingsCard } from './SettingsCard';

function Logo() {
  const logoId = usePortal().data?.logoId;
  const upload = useMutation({
    mutationFn: async (file: File) => answer(api.PUT('/api/settings/logo', fileBody(file))),
    onSuccess: refreshAll,
  });
  return (
    <Card>
      <Inline sx={{ gap: 3 }}>
        <FilePicker
          label={t('Logo')}
          hint={t('A PNG or JPEG. It shows at the top of every page and PDF.')}
          error={upload.error ? explain(upload.error) : undefined}
          accept="image/*"
          busy={upload.isPending}
          onPick={([file]) => file && upload.mutate(file)}
        />
        {logoId && (
          <img
            src={`/api/portal/logo?id=${logoId}`}
            alt={t('The present logo')}
            style={{ maxHeight: 64, maxWidth: '100%' }}
          />
        )}
        {logoId && (
          <ActionButton
            label={t('Remove the logo')}
            act={() => answer(api.DELETE('/api/settings/logo'))}
          />
        )}
      </Inline>
    </Card>
  );
}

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
          <Logo />
        </>
      )}
    </Loaded>
  );
}
