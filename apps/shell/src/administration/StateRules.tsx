import { datedRules, stateNames, type Values } from '@hearth/contracts';
import { newStateFields, ruleChangeFields, stateRuleFields } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Card,
  Empty,
  Inline,
  Loaded,
  Muted,
  Part,
  readNow,
  t,
  useRead,
  useServedStates,
  type Answer,
} from '@hearth/web';
import {
  ActionButton,
  Facts,
  factsOf,
  FieldsForm,
  FormButton,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { EarlierRules, type Earlier } from './EarlierRules';
import { saved } from './saved';

type Rules = Answer<'/api/state-rules'>['items'][number];

const editFields = { ...stateRuleFields, ...ruleChangeFields };

function StateRules({ rules, earlier }: { rules: Rules; earlier: Earlier }) {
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
          <Inline>
            <FormButton opens="edit" rowId={state} about={name}>
              {t('Edit')}
            </FormButton>
            <ActionButton
              label={t('Stop serving')}
              about={name}
              color="error"
              ask={{
                title: t('Stop serving {{name}}?', { name }),
                text: t(
                  'Forms will no longer offer it. Its closed homes and other records stay as they are.',
                ),
              }}
              act={() => answer(api.DELETE('/api/state-rules', { params: { query: { state } } }))}
              done={t('Changes saved')}
            />
          </Inline>
        }
      >
        <Facts width="14rem" facts={factsOf({ fields: stateRuleFields }, rules as Values)} />
        <EarlierRules earlier={earlier.filter((one) => one.state === state)} />
      </Part>
      {form === 'edit' && rowId === state && (
        <Sheet title={name} onClose={close}>
          <FieldsForm
            draftName={`rules ${state}`}
            fields={editFields}
            check={(values) =>
              !values.change && datedRules.some((rule) => values[rule] !== rules[rule])
                ? [{ field: 'change', message: 'Say whether this is a new rule or a correction' }]
                : []
            }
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

function AddState() {
  const { form, close } = useOpenForm();
  const served = useServedStates();
  const { state } = newStateFields;
  const options = state.options.filter((one) => !served.includes(one));
  return (
    <div>
      <FormButton opens="add" variant={served.length > 0 ? 'outlined' : 'contained'}>
        {t('Add a state')}
      </FormButton>
      {form === 'add' && (
        <Sheet title={t('Add a state')} onClose={close}>
          <FieldsForm
            draftName="new state"
            fields={{ ...newStateFields, state: { ...state, options } }}
            submitLabel={t('Add the state')}
            send={({ values }) => answer(api.POST('/api/state-rules', { body: values }))}
            onSent={saved(close)}
            onClose={close}
          />
        </Sheet>
      )}
    </div>
  );
}

export function States() {
  return (
    <>
      <Muted>
        {t(
          "Check each state's rules against its law. A limit warns staff and never blocks a placement. Where it is empty, the license's figure stands.",
        )}
      </Muted>
      <AddState />
      <Loaded query={useRead('/api/state-rules')}>
        {({ items, earlier }) =>
          items.length > 0 ? (
            items.map((rules) => <StateRules key={rules.state} {...{ rules, earlier }} />)
          ) : (
            <Empty title={t('No states yet')}>
              {t('Add the states that you serve. A home can be entered only in one of them.')}
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
