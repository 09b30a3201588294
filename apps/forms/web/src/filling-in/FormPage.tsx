import { formKinds, type FormContext, type FormDefinition } from '@hearth/forms-contract';
import {
  Button,
  Empty,
  Loaded,
  lookupsQuery,
  Notice,
  Page,
  Stack,
  t,
  useHomeId,
  useQuery,
  useRead,
} from '@hearth/web';
import { useState, type ComponentType, type ReactNode } from 'react';
import { Filling } from './Filling';
import { Opening, type Found } from './Opening';
import { startOf, type Start } from './start';
import type { FillingProps, Whereabouts } from './use-filling';

export interface FormPageProps {
  form: FormDefinition;
  /** What the portal already knows, for a new form. */
  known: (context: FormContext) => object;
  /** For a kind of form that has ways of its own. */
  filling?: ComponentType<FillingProps>;
  above?: (context: FormContext) => ReactNode;
}

export const NoChild = () => (
  <Empty title={t('No child has been placed here')}>
    {t('This form is about a child. If one has just arrived, call your worker.')}
  </Empty>
);

interface OpenedProps<Context extends Whereabouts> extends Found {
  form: FormDefinition;
  context: Context;
  known: (context: Context) => object;
  filling: ComponentType<FillingProps<Context>>;
}

export function Opened<Context extends Whereabouts>(props: OpenedProps<Context>) {
  const { form, id, context, record, unsent, filling: Form } = props;
  const { completed, returned, returnedBy } = record;
  const [start] = useState((): Start | undefined =>
    completed && !unsent
      ? undefined
      : { ...startOf(form.fields, record, unsent), known: returned ?? props.known(context) },
  );
  const lead = returnedBy && (
    <Notice tone="waiting">
      {form.kind === 'mileage'
        ? t('{{name}} returned this claim:', { name: returnedBy.name })
        : t('{{name}} returned this form:', { name: returnedBy.name })}{' '}
      <b style={{ whiteSpace: 'pre-wrap' }}>{returnedBy.note}</b>
    </Notice>
  );
  if (start) return <Form {...{ form, id, context, start, lead }} />;
  return (
    <Notice
      tone="done"
      action={
        <Button href={`${formKinds[form.kind].paths.print}?id=${id}`}>{t('See the form')}</Button>
      }
    >
      {t('Sent. Your reference number is {{reference}}.', {
        reference: completed?.reference ?? '',
      })}{' '}
      {t('Form is completed, you cannot edit')}.
    </Notice>
  );
}

interface FrameProps extends Pick<FormPageProps, 'above'> {
  title: string;
  children: (context: FormContext) => ReactNode;
}

/** The page of a form, once what every form needs has loaded. */
export function FormFrame({ title, above, children }: FrameProps) {
  const context = useRead('/api/forms/providers/{providerId}/context', {
    path: { providerId: useHomeId() },
  });
  const lookups = useQuery(lookupsQuery);
  return (
    <Page title={title}>
      <Stack spacing={2} useFlexGap sx={{ maxWidth: '44rem' }}>
        {context.data && above?.(context.data)}
        <Loaded query={lookups}>{() => <Loaded query={context}>{children}</Loaded>}</Loaded>
      </Stack>
    </Page>
  );
}

/** For a form that is declared in code. */
export const FormPage = (props: FormPageProps) => (
  <FormFrame title={t(formKinds[props.form.kind].heading)} above={props.above}>
    {(context) =>
      context.children.length === 0 ? (
        <NoChild />
      ) : (
        <Opening kind={props.form.kind}>
          {(found) => <Opened filling={Filling} {...props} {...found} context={context} />}
        </Opening>
      )
    }
  </FormFrame>
);
