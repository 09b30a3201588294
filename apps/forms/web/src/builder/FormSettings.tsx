import { stateNames } from '@hearth/contracts';
import { draftLimits, WHOLE_FORM, type Definition } from '@hearth/forms-contract';
import {
  Card,
  CheckInput,
  lookupsQuery,
  Muted,
  Part,
  Stack,
  t,
  term,
  useQuery,
  useServedStates,
} from '@hearth/web';
import { OptionGroup } from '@hearth/web/forms';
import { WordingInput } from './inputs';
import { aboutLabels, fillerLabels, labeled } from './words';
import { controlName, useBench, useTools } from './workbench';

interface Props {
  draft: Definition;
  change: (changes: Partial<Definition>) => void;
}

/** What a form needs from the start. */
export function Basics({ draft, change, fixed }: Props & { fixed?: Definition }) {
  const choice = (name: 'about' | 'filledBy', label: string, labels: Record<string, string>) => (
    <OptionGroup
      type="radio"
      label={label}
      hint={t('This cannot change once the form is published.')}
      options={labeled(labels).map((one) => ({
        ...one,
        disabled: fixed && one.value !== fixed[name],
      }))}
      chosen={[draft[name]]}
      onChange={([chosen]) => change({ [name]: chosen })}
    />
  );
  return (
    <>
      <WordingInput
        label={t('Title')}
        name={controlName(WHOLE_FORM, 'label')}
        value={draft.title}
        max={draftLimits.title}
        onChange={(title) => change({ title })}
      />
      {choice('about', t('Whom is it about?'), aboutLabels)}
      {choice('filledBy', t('Who fills it in?'), fillerLabels)}
    </>
  );
}

function Audience({ draft: { states, homeTypeIds, onlyIfAsked = false }, change }: Props) {
  const served = useServedStates();
  const types = useQuery(lookupsQuery).data?.providerTypes;
  const names: Record<string, string> = stateNames;
  const typeIds = (types ?? []).filter(({ retired }) => !retired).map(({ id }) => id);
  const typeName = (id: string) => {
    const type = types?.find((one) => one.id === id);
    return type ? term(type.value) : t('A type from another portal');
  };
  return (
    <Part title={t('Which homes get it')}>
      <Card>
        <Stack spacing={2} useFlexGap>
          <OptionGroup
            type="checkbox"
            label={t('States')}
            hint={t('Tick none to offer it in all.')}
            options={[...new Set([...served, ...states])].map((value) => ({
              value,
              label: term(names[value] ?? value),
            }))}
            chosen={states}
            onChange={(chosen) => change({ states: chosen.toSorted() })}
          />
          {types && (
            <OptionGroup
              type="checkbox"
              label={t('Provider types')}
              hint={t('Tick none to offer it to all.')}
              options={[...new Set([...typeIds, ...homeTypeIds])].map((value) => ({
                value,
                label: typeName(value),
              }))}
              chosen={homeTypeIds}
              onChange={(chosen) => change({ homeTypeIds: chosen.toSorted() })}
            />
          )}
          <CheckInput
            label={t("Only when it is assigned, or on the home's license checklist")}
            checked={onlyIfAsked}
            onChange={(checked) => change({ onlyIfAsked: checked })}
          />
        </Stack>
      </Card>
    </Part>
  );
}

export function FormSettings() {
  const { edit } = useTools();
  const { draft, design } = useBench();
  const change = (changes: Partial<Definition>) => edit((one) => ({ ...one, ...changes }));
  return (
    <>
      <Card>
        <Stack spacing={2} useFlexGap>
          <Basics {...{ draft, change }} fixed={design.published?.definition} />
          <WordingInput
            optional
            label={t('Description')}
            hint={t('One sentence for the list of forms.')}
            value={draft.purpose}
            max={draftLimits.label}
            onChange={(purpose) => change({ purpose })}
          />
          <div>
            {draft.filledBy === 'both' ? (
              <Muted>{t('Once the family has sent it, it waits for staff to answer.')}</Muted>
            ) : (
              <CheckInput
                label={t('Staff review each one, and close it or return it')}
                checked={draft.review}
                onChange={(review) => change({ review })}
              />
            )}
            {draft.filledBy === 'staff' && (
              <CheckInput
                label={t('The family can read what staff fill in')}
                checked={draft.shared}
                onChange={(shared) => change({ shared })}
              />
            )}
          </div>
        </Stack>
      </Card>
      <Audience {...{ draft, change }} />
    </>
  );
}
