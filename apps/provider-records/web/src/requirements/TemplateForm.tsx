import {
  homePaths,
  newTemplateFields,
  requirementFaults,
  templateFields,
  type RequirementTemplate,
  type TemplateChange,
  type TemplateValues,
} from '@hearth/provider-records-contract';
import {
  announce,
  answer,
  api,
  Box,
  Button,
  Loaded,
  lookupsQuery,
  Muted,
  Page,
  queryClient,
  readNow,
  Refusal,
  t,
  useGoTo,
  useRead,
  useServedStates,
} from '@hearth/web';
import { Controls, FieldsForm } from '@hearth/web/forms';
import { useState, type ReactNode } from 'react';
import { ItemsControl } from './ItemsControl';
import { bodyOf, TEMPLATE, TEMPLATES, titleOf } from './parts';
import { Preview } from './Preview';

const check = ({ requirements }: TemplateValues) =>
  requirements.flatMap((item, index) =>
    requirementFaults(item).map((fault) => ({
      ...fault,
      field: `requirements.${index}.${fault.field}`,
    })),
  );

const Layout = ({ isNew }: { isNew?: boolean }) => (
  <>
    {isNew && <Controls fields={newTemplateFields} names={['state']} />}
    <Controls fields={templateFields} names={['purpose', 'homeTypes', 'licenseMonths']} />
    <Loaded query={useRead(`${TEMPLATES}/choices`)}>
      {(choices) => <ItemsControl choices={choices} />}
    </Loaded>
  </>
);

const Frame = ({ children, ...page }: { title: string; lead: string; children: ReactNode }) => (
  <Page {...page}>
    <Box sx={{ maxWidth: '42rem' }}>{children}</Box>
  </Page>
);

function useLeaving(id?: string) {
  const goTo = useGoTo();
  return {
    onClose: () => goTo(id ? `${homePaths.templates}?id=${id}` : homePaths.templates),
    onSent(saved: RequirementTemplate) {
      announce(t('Saved'));
      void queryClient.invalidateQueries(lookupsQuery);
      goTo(`${homePaths.templates}?id=${saved.id}`, { replace: true });
    },
  };
}

export function NewTemplate({ source }: { source?: RequirementTemplate }) {
  const served = useServedStates();
  const state = source?.served ? source.state : served.length === 1 ? served[0] : null;
  const sample = source?.sample ?? false;
  return (
    <Frame title={t('New licensing template')} lead={t('It stays off until you turn it on.')}>
      <FieldsForm
        {...useLeaving(source?.id)}
        key={state}
        draftName={`licensing template from ${source?.id ?? 'nothing'}`}
        fields={newTemplateFields}
        initial={{ licenseMonths: 12, ...source, state, version: undefined }}
        layout={<Layout isNew />}
        check={check}
        submitLabel={t('Save')}
        send={({ id, values }) => answer(api.POST(TEMPLATES, { body: { id, sample, ...values } }))}
      />
    </Frame>
  );
}

interface Asking {
  body: TemplateChange;
  agree: (corrects: boolean) => void;
  refuse: (error: unknown) => void;
}

const notSaved = () =>
  new Refusal(400, 'Your changes are not saved yet. Check the form, and save again.');

export function EditTemplate({ template }: { template: RequirementTemplate }) {
  const [asking, setAsking] = useState<Asking>();
  const params = { path: { id: template.id } };
  const reread = () => readNow(TEMPLATE, params);

  async function send(values: TemplateValues, version: number) {
    // Someone may have turned it on, or off, since the form opened.
    const now = await reread();
    const body = { ...bodyOf(now), ...values, version };
    const corrects =
      now.active &&
      now.version === version &&
      (await new Promise<boolean>((agree, refuse) => setAsking({ body, agree, refuse })).finally(
        () => setAsking(undefined),
      ));
    return answer(api.PUT(TEMPLATE, { params, body: { ...body, corrects } }));
  }
  return (
    <Frame
      title={titleOf(template)}
      lead={
        template.active
          ? t(
              'It is on, so you will first see what your changes raise. Approved files never change.',
            )
          : t('It stays off until you turn it on.')
      }
    >
      <FieldsForm
        {...useLeaving(template.id)}
        draftName={`licensing template ${template.id}`}
        fields={templateFields}
        editing={{ record: template, reread }}
        layout={<Layout />}
        check={check}
        submitLabel={t('Save')}
        send={({ values, version }) => send(values, version)}
      />
      {asking && (
        <Preview
          {...template}
          body={asking.body}
          onClose={() => asking.refuse(notSaved())}
          onRefused={asking.refuse}
        >
          <Muted sx={{ width: '100%' }}>
            {t(
              'A new rule holds from today. If the template was wrong, save a correction: audits and reports then judge past days by it too.',
            )}
          </Muted>
          <Button variant="contained" onClick={() => asking.agree(false)}>
            {t('Save as a new rule')}
          </Button>
          <Button variant="outlined" onClick={() => asking.agree(true)}>
            {t('Save as a correction')}
          </Button>
        </Preview>
      )}
    </Frame>
  );
}
