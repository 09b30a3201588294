import {
  formKinds,
  type FormContext,
  type FormDefinition,
  type FormRecord,
} from '@hearth/forms-contract';
import {
  answer,
  Button,
  call,
  Empty,
  findUnsent,
  isRefusal,
  Loaded,
  Loading,
  lookupsQuery,
  mayPass,
  Notice,
  Page,
  PATIENCE_MS,
  signal,
  Stack,
  t,
  useCaller,
  useHomeId,
  useQuery,
  useRead,
  useUrlState,
  type Held,
} from '@hearth/web';
import { useEffect, useEffectEvent, useState, type ComponentType, type ReactNode } from 'react';
import { v4 as newId } from 'uuid';
import { formsPath } from '../lists/forms-path';
import { Filling } from './Filling';
import { startOf, type Start } from './start';
import type { FillingProps } from './use-filling';

export interface FormPageProps {
  form: FormDefinition;
  /** What the portal already knows, for a new form. */
  known: (context: FormContext) => object;
  /** For a kind of form that has ways of its own. */
  filling?: ComponentType<FillingProps>;
  above?: (context: FormContext) => ReactNode;
}

const NOTHING: FormRecord = { draft: null, completed: null };

/** The ids that this tab has just made up, which the server cannot know yet. */
const fresh = new Set<string>();

interface OpenedProps extends FormPageProps {
  id: string;
  context: FormContext;
  record: FormRecord;
  unsent?: Held;
}

function Opened({ id, context, record, unsent, ...props }: OpenedProps) {
  const Form = props.filling ?? Filling;
  const { completed, returned, returnedBy } = record;
  const [start] = useState((): Start | undefined =>
    completed && !unsent
      ? undefined
      : { ...startOf(props.form.fields, record, unsent), known: returned ?? props.known(context) },
  );
  useEffect(() => () => void fresh.delete(id), [id]);
  const lead = returnedBy && (
    <Notice tone="waiting">
      {t('{{name}} returned this claim:', { name: returnedBy.name })}{' '}
      <b style={{ whiteSpace: 'pre-wrap' }}>{returnedBy.note}</b>
    </Notice>
  );
  if (start) return <Form form={props.form} {...{ id, context, start, lead }} />;
  return (
    <Notice
      tone="done"
      action={
        <Button href={`${formKinds[props.form.kind].paths.print}?id=${id}`}>
          {t('See the form')}
        </Button>
      }
    >
      {t('Sent. Your reference number is {{reference}}.', {
        reference: completed?.reference ?? '',
      })}{' '}
      {t('Form is completed, you cannot edit')}.
    </Notice>
  );
}

function Resumed({ id, ...props }: FormPageProps & { id: string; context: FormContext }) {
  const path = formsPath(useHomeId(), props.form.kind, id);
  const { id: userId } = useCaller();
  const [isNew] = useState(() => fresh.has(id));
  // Read before the record, since the shell may be sending it at this moment.
  const [unsent] = useState(() => findUnsent(userId, id));
  const hasSignal = signal.useValue();
  const { noun, paths } = formKinds[props.form.kind];
  function orNothing(error: unknown) {
    // Without a signal, what the device has is enough to go on with.
    if (isRefusal(error, 404) || (mayPass(error) && unsent)) return NOTHING;
    throw error;
  }
  const record = useQuery({
    queryKey: [path, 'to fill in'],
    queryFn() {
      const options = unsent && { signal: AbortSignal.timeout(PATIENCE_MS) };
      return isNew ? NOTHING : answer(call<FormRecord>('get', path, options)).catch(orNothing);
    },
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <>
      <Loaded query={record}>
        {(loaded) => <Opened {...props} {...{ id, unsent }} record={loaded} />}
      </Loaded>
      {!record.data && !unsent && !hasSignal && (
        <Button variant="outlined" href={paths.new}>
          {t('New {{noun, term}}', { noun })}
        </Button>
      )}
    </>
  );
}

/** A new form gets its id at once and keeps it in the address, so that a reload finds the draft. */
export function FormPage(props: FormPageProps) {
  const { search, change } = useUrlState();
  const id = search.get('id');
  const context = useRead('/api/forms/providers/{providerId}/context', {
    path: { providerId: useHomeId() },
  });
  const lookups = useQuery(lookupsQuery);
  const begin = useEffectEvent(() => {
    const made = newId();
    fresh.add(made);
    change({ id: made }, { replace: true });
  });
  useEffect(() => {
    if (!id) begin();
  }, [id]);

  function content(loaded: FormContext) {
    if (loaded.children.length === 0)
      return (
        <Empty title={t('No child has been placed here')}>
          {t('This form is about a child. If one has just arrived, call your worker.')}
        </Empty>
      );
    return id ? <Resumed key={id} {...props} id={id} context={loaded} /> : <Loading />;
  }
  return (
    <Page title={t(formKinds[props.form.kind].heading)}>
      <Stack spacing={2} useFlexGap sx={{ maxWidth: '44rem' }}>
        {context.data && props.above?.(context.data)}
        <Loaded query={lookups}>{() => <Loaded query={context}>{content}</Loaded>}</Loaded>
      </Stack>
    </Page>
  );
}
