import { formPaths } from '@hearth/forms-contract';
import {
  Button,
  isRefusal,
  Loaded,
  Notice,
  Page,
  readQuery,
  t,
  useCaller,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { ActionButton } from '@hearth/web/records';
import { DesignList } from './DesignList';
import { createDesign } from './designs';
import { Editor } from './Editor';
import { unsavedOf } from './use-keeper';

const LOOK_AGAIN_MS = 10_000;

function DesignPage({ id }: { id: string }) {
  const device = unsavedOf(useCaller().id, id);
  const query = useQuery({
    ...readQuery('/api/forms/designs/{id}', { path: { id } }),
    refetchInterval: LOOK_AGAIN_MS,
    gcTime: 0,
  });
  if (query.data) return <Editor design={query.data} />;
  const unsaved = isRefusal(query.error, 404) && device.read();
  return (
    <Page
      title={t('Form builder')}
      actions={<Button href={formPaths.builder}>{t('Back to the list')}</Button>}
    >
      {unsaved ? (
        <Notice
          tone="waiting"
          action={
            <ActionButton
              label={t('Bring it back')}
              act={() => createDesign(id, unsaved.draft)}
              onDone={() => device.remove()}
            />
          }
        >
          {t(
            'Someone deleted this form while you were editing. This device still has it, with your changes.',
          )}
        </Notice>
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </Page>
  );
}

export function Builder() {
  const id = useUrlState().search.get('id');
  return id ? <DesignPage key={id} id={id} /> : <DesignList />;
}
