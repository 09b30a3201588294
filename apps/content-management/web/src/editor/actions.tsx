import type { Saved } from '@hearth/content-management-contract';
import { answer, call, t } from '@hearth/web';
import { ActionButton } from '@hearth/web/lists';
import { readItem, urlOf, type Key } from './items';

interface DeleteButtonProps {
  /** As a reader gets it, it has no version, and the latest is deleted. */
  item: Key & { title: string; version?: number };
  onDone?: () => void;
}

export function DeleteButton({ item, onDone }: DeleteButtonProps) {
  const { title } = item;
  async function remove() {
    const version = item.version ?? (await readItem(item)).version;
    await answer(call('delete', urlOf(item), { params: { query: { version } } }));
  }
  return (
    <ActionButton
      label={t('Delete')}
      about={title}
      color="error"
      ask={{
        title: t('Are you sure you want to delete this?'),
        text: t('“{{title}}” and its earlier versions will be gone for good.', { title }),
      }}
      act={remove}
      done={t('Data deleted successfully')}
      onDone={onDone}
    />
  );
}

export function UnpublishButton({ item }: { item: Saved }) {
  return (
    item.liveVersion && (
      <ActionButton
        label={t('Unpublish')}
        about={item.title}
        act={() =>
          answer(call('post', `${urlOf(item)}/unpublish`, { body: { version: item.version } }))
        }
        done={t('Readers no longer see it. It is kept as a draft.')}
      />
    )
  );
}
