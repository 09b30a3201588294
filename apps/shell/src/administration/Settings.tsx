import { settingsFields, stateNames, stateRuleFields, type Values } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Card,
  explain,
  Inline,
  Loaded,
  Muted,
  Page,
  Part,
  readNow,
  refreshAll,
  t,
  useMutation,
  usePortal,
  useRead,
  useUrlState,
  type Answer,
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
  TabBar,
  useOpenForm,
} from '@hearth/web/records';
import { Lists } from './Lists';

const saved = (close: () => void) => () => {
  announce(t('Changes saved'));
  close();
};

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

function Agency() {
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

function StateRules({ rules }: { rules: Answer<'/api/state-rules'>['items'][number] }) {
  const { form, rowId, close } = useOpenForm();
  const { state } = rules;
  const name = t(stateNames[state]);
  const reread = async () =>
    (await readNow('/api/state-rules')).items.find((one) => one.state === state) ?? rules;
  return (
    <Card>
      <Part
        title={name}
        actions={
          <FormButton opens="edit" rowId={state} about={name}>
            {t('Edit')}
          </FormButton>
        }
      >
        <Facts width="14rem" facts={factsOf({ fields: stateRuleFields }, rules as Values)} />
      </Part>
      {form === 'edit' && rowId === state && (
        <Sheet title={name} onClose={close}>
          <FieldsForm
            draftName={`rules ${state}`}
            fields={stateRuleFields}
            editing={{ record: rules, reread }}
            submitLabel={t('Save')}
            send={({ values, version }) =>
              answer(api.PUT('/api/state-rules', { body: { ...values, state, version } }))
            }
            onSent={saved(close)}
            onClose={close}
          />
        </Sheet>
      )}
    </Card>
  );
}

function States() {
  return (
    <>
      <Muted>
        {t(
          'These start as defaults, for you to check against the law. A limit warns staff and never blocks a placement.',
        )}
      </Muted>
      <Loaded query={useRead('/api/state-rules')}>
        {({ items }) => items.map((rules) => <StateRules key={rules.state} rules={rules} />)}
      </Loaded>
    </>
  );
}

const contents = { agency: Agency, lists: Lists, states: States };

export function Settings() {
  const tab = useUrlState().oneOf('tab', ['lists', 'states']) ?? 'agency';
  const Content = contents[tab];
  const tabs = [
    { name: 'agency', label: t('Agency') },
    { name: 'lists', label: t('Lists') },
    { name: 'states', label: t('State rules') },
  ];
  return (
    <Page title={t('Settings')}>
      <TabBar label={t('Settings')} tabs={tabs} current={tab}>
        <Content />
      </TabBar>
    </Page>
  );
}
