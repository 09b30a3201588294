import { agreementPaths, templateFields, type Template } from '@hearth/agreements-contract';
import type { Fields, ValuesOf } from '@hearth/contracts';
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
import { PreviewButton } from './Preview';
import { TEMPLATE, Versions } from './Versions';

export const TEMPLATES = agreementPaths.templates;

const fields = {
  ...templateFields,
  spanishConfirmed: { kind: 'boolean', label: 'The Spanish is still right' },
} as const satisfies Fields;

const unconfirmed = (template: Template) => ({ ...template, spanishConfirmed: false });

interface FormProps {
  template?: Template;
  save: (entered: {
    id: string;
    version: number;
    values: ValuesOf<typeof templateFields> & { spanishConfirmed?: true };
  }) => Promise<Template>;
}

function Form({ template, save }: FormProps) {
  const goTo = useGoTo();
  const layout = (
    <>
      <Controls fields={templateFields} names={['name', 'text', 'spanish']} />
      {template?.spanishOutdated && <Controls fields={fields} names={['spanishConfirmed']} />}
      <PreviewButton />
      {!template?.standard && <Controls fields={templateFields} names={['state', 'retired']} />}
    </>
  );
  return (
    <Card>
      <FieldsForm
        draftName={`template ${template?.id}`}
        fields={fields}
        layout={layout}
        editing={
          template && {
            record: unconfirmed(template),
            reread: () => readNow(TEMPLATE, { path: { id: template.id } }).then(unconfirmed),
          }
        }
        submitLabel={t('Save')}
        send={({ values: { spanishConfirmed, ...values }, ...entered }) =>
          save({ ...entered, values: { ...values, ...(spanishConfirmed && { spanishConfirmed }) } })
        }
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
            {template.spanishOutdated && (
              <Notice tone="waiting">
                {t(
                  'The English has changed. New agreements are in English only until you correct or confirm the Spanish.',
                )}
              </Notice>
            )}
            <Form {...{ template, save }} />
            <Versions latest={template} onRestored={() => goTo(TEMPLATES)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
