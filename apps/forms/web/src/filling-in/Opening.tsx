import { formKinds, type FormKindName, type FormRecord } from '@hearth/forms-contract';
import {
  answer,
  Button,
  call,
  findUnsent,
  isRefusal,
  Loaded,
  Loading,
  mayPass,
  PATIENCE_MS,
  signal,
  t,
  useCaller,
  useHomeId,
  useQuery,
  useUrlState,
  withSearch,
  type Held,
} from '@hearth/web';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { v4 as newId } from 'uuid';
import { formsPath } from '../lists/forms-path';

/** What the server and this device have under a form's id. */
export interface Found {
  id: string;
  record: FormRecord;
  unsent?: Held;
}

interface OpeningProps {
  kind: FormKindName;
  /** One to go on with, if the address names no form. */
  draftId?: string;
  children: (found: Found) => ReactNode;
}

const NOTHING: FormRecord = { draft: null, completed: null };

/** The ids that this tab has just made up, which the server cannot know yet. */
const fresh = new Set<string>();

function Resumed({ id, kind, children }: OpeningProps & { id: string }) {
  const path = formsPath(useHomeId(), kind, id);
  const { id: userId } = useCaller();
  const [isNew] = useState(() => fresh.has(id));
  // Read before the record, since the shell may be sending it at this moment.
  const [unsent] = useState(() => findUnsent(userId, id));
  const hasSignal = signal.useValue();
  const { noun, paths } = formKinds[kind];
  const another = withSearch(paths.new, { form: useUrlState().search.get('form') });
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
  const isOpen = record.data !== undefined;
  useEffect(() => () => void (isOpen && fresh.delete(id)), [id, isOpen]);
  return (
    <>
      <Loaded query={record}>{(loaded) => children({ id, unsent, record: loaded })}</Loaded>
      {!record.data && !unsent && !hasSignal && (
        <Button variant="outlined" href={another}>
          {t('New {{noun, term}}', { noun })}
        </Button>
      )}
    </>
  );
}

/** A new form gets its id at once and keeps it in the address, so that a reload finds the draft. */
export function Opening(props: OpeningProps) {
  const { search, change } = useUrlState();
  const id = search.get('id');
  const begin = useEffectEvent(() => {
    const made = newId();
    fresh.add(made);
    change({ id: props.draftId ?? made }, { replace: true });
  });
  useEffect(() => {
    if (!id) begin();
  }, [id]);
  return id ? <Resumed key={id} {...props} id={id} /> : <Loading />;
}
