import { settingsFields } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Card,
  explain,
  Inline,
  Loaded,
  Part,
  readNow,
  refreshAll,
  t,
  useMutation,
  usePortal,
  useRead,
} from '@hearth/web';
import {
  ActionButton,
  Facts,
  factsOf,
  FieldsForm,
  fileBody,
  FilePicker,
  FormButton,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { saved } from './saved';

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
  const { form, close } = useOpenForm();
  return (
    <Loaded query={useRead('/api/settings')}>
      {(settings) => (
        <>
          <Card>
            <Part
              title={t('The agency')}
              actions={
                <FormButton opens="edit" variant="contained">
                  {t('Edit')}
                </FormButton>
              }
            >
              <Facts
                width="16rem"
                facts={factsOf({ fields: settingsFields }, settings, Object.keys(settingsFields))}
              />
            </Part>
          </Card>
          <Logo />
          {form === 'edit' && (
            <Sheet title={t('Edit the settings')} onClose={close}>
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
            </Sheet>
          )}
        </>
      )}
    </Loaded>
  );
}
