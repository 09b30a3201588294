import { stateNames, type Values } from '@hearth/contracts';
import { stateRuleFields } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Card,
  Loaded,
  Muted,
  Part,
  readNow,
  t,
  useRead,
  type Answer,
} from '@hearth/web';
import { Facts, factsOf, FieldsForm, FormButton, Sheet, useOpenForm } from '@hearth/web/records';
import { saved } from './saved';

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

export function States() {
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
