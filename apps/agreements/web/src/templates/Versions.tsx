import type { Template } from '@hearth/agreements-contract';
import {
  answer,
  api,
  formatMoment,
  Inline,
  Loaded,
  Part,
  t,
  useList,
  useRead,
  useUrlState,
} from '@hearth/web';
import { ActionButton, FormButton, PagedTable, Sheet, useOpenForm } from '@hearth/web/records';
import { Preview } from './Preview';

export const TEMPLATE = '/api/agreements/templates/{id}';

interface VersionsProps {
  latest: Template;
  onRestored: () => void;
}

function Version({ latest, onRestored, version }: VersionsProps & { version: number }) {
  const { id, name, state, retired } = latest;
  const query = useRead(TEMPLATE, { path: { id }, query: { version } });
  const restore = ({ text, spanish, spanishOutdated }: Template) =>
    answer(
      api.PUT(TEMPLATE, {
        params: { path: { id } },
        body: {
          name,
          state,
          retired,
          text,
          spanish,
          spanishConfirmed: !spanishOutdated,
          version: latest.version,
        },
      }),
    );
  return (
    <Loaded query={query}>
      {(older) => (
        <>
          <Preview {...older} />
          {(older.text !== latest.text || older.spanish !== latest.spanish) && (
            <Inline>
              <ActionButton
                variant="outlined"
                label={t('Use this text again')}
                act={() => restore(older)}
                done={t('Saved as a new version')}
                onDone={onRestored}
              />
            </Inline>
          )}
        </>
      )}
    </Loaded>
  );
}

export function Versions(props: VersionsProps) {
  const list = useList(`${TEMPLATE}/versions`, {
    path: { id: props.latest.id },
    query: { page: useUrlState().page },
  });
  const { form, rowId, close } = useOpenForm();
  return (
    <Part title={t('Versions')}>
      <PagedTable
        query={list}
        label={t('Versions')}
        columns={[
          { label: t('Version'), cell: ({ version }) => version },
          { label: t('Saved'), cell: ({ savedAt }) => formatMoment(savedAt) },
          { label: t('By'), cell: ({ byName }) => byName },
        ]}
        actions={({ version }) => (
          <FormButton
            opens="version"
            rowId={String(version)}
            about={t('version {{version}}', { version })}
          >
            {t('View')}
          </FormButton>
        )}
        empty={null}
      />
      {form === 'version' && rowId && (
        <Sheet wide title={t('Version {{version}}', { version: rowId })} onClose={close}>
          <Version {...props} version={Number(rowId)} />
        </Sheet>
      )}
    </Part>
  );
}
