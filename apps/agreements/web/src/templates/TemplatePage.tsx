import { agreementPaths, templateFields, type Template } from '@hearth/agreements-contract';
import type { ValuesOf } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Card,
  Loaded,
  Notice,
  Page,
  readNow,
  t,
  useGoTo,
  useRead,
} from '@hearth/web';
import { Controls, FieldsForm } from '@hearth/web/forms';
import { ActionButton } from '@hearth/web/records';
import { PreviewButton } from './Preview';
import { TEMPLATE, Versions } from './Versions';

export const TEMPLATES = agreementPaths.templates;

interface FormProps {
  template?: Template;
  save: (entered: {
    id: string;
    version: number;
    values: ValuesOf<typeof templateFields>;
  }) => Promise<Template>;
}

function Form({ template, save }: FormProps) {
  const goTo = useGoTo();
  const layout = (
    <>
      <Controls fields={templateFields} names={['name', 'text', 'spanish']} />
      <PreviewButton />
      {!template?.standard && <Controls fields={templateFields} names={['state', 'retired']} />}
    </>
  );
  return (
    <Card>
      <FieldsForm
        draftName={`template ${template?.id}`}
        fields={templateFields}
        layout={layout}
        editing={
          template && {
            record: template,
            reread: () => readNow(TEMPLATE, { path: { id: template.id } }),
          }
        }
        submitLabel={t('Save')}
        send={save}
        onSent={({ version, spanishOutdated }) => {
          announce(
            spanishOutdated
              ? t(
                  'Saved as version {{version}}. Its Spanish is left out until you correct or confirm it.',
                  { version },
                )
              : t('Saved as version {{version}}', { version }),
          );
          goTo(TEMPLATES);
        }}
        onClose={() => goTo(TEMPLATES)}
      />
    </Card>
  );
}

export const NewTemplate = () => (
  <Page title={t('Add a template')}>
    <Form
      save={({ id, values }) =>
        answer(api.POST('/api/agreements/templates', { body: { id, ...values } }))
      }
    />
  </Page>
);

function OutdatedSpanish({ id, version, name, state, retired, text }: Template) {
  const goTo = useGoTo();
  const body = { version, name, state, retired, text, spanishConfirmed: true };
  const confirm = (
    <ActionButton
      variant="outlined"
      label={t('The Spanish is still right')}
      act={() => answer(api.PUT(TEMPLATE, { params: { path: { id } }, body }))}
      done={t('The Spanish is confirmed')}
      onDone={() => goTo(TEMPLATES)}
    />
  );
  return (
    <Notice tone="waiting" action={confirm}>
      {t(
        'The English has changed. New agreements are in English only until you correct or confirm the Spanish.',
      )}
    </Notice>
  );
}

export function TemplatePage({ id }: { id: string }) {
  const params = { path: { id } };
  const goTo = useGoTo();
  const query = useRead(TEMPLATE, params);
  const save: FormProps['save'] = ({ version, values }) =>
    answer(api.PUT(TEMPLATE, { params, body: { version, ...values } }));
  return (
    <Page title={t('Edit a template')} lead={query.data?.name}>
      <Loaded query={query}>
        {(template) => (
          <>
            {template.sample && (
              <Notice tone="waiting">
                {t('This is the sample that came with Hearth. Replace it with your own agreement.')}
              </Notice>
            )}
            {template.spanishOutdated && <OutdatedSpanish {...template} />}
            <Form {...{ template, save }} />
            <Versions latest={template} onRestored={() => goTo(TEMPLATES)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
