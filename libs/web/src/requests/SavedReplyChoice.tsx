import { useFormContext } from 'react-hook-form';
import { useRead } from '../api/reading';
import { t } from '../language/translate';
import { SelectInput } from '../ui/inputs';

/** Adds a saved reply to what has been typed in a field. */
export function SavedReplyChoice({ name }: { name: string }) {
  const { getValues, setValue, setFocus } = useFormContext<Record<string, string>>();
  const replies = useRead('/api/saved-replies').data?.items ?? [];
  if (replies.length === 0) return null;
  function insert(chosen: string) {
    const parts = [getValues(name).trimEnd(), replies.find(({ id }) => id === chosen)?.text];
    setValue(name, parts.filter(Boolean).join('\n\n'), { shouldDirty: true });
    setFocus(name);
  }
  return (
    <SelectInput
      label={t('Add a saved reply')}
      value=""
      options={[
        { value: '', label: t('Choose one') },
        ...replies.map(({ id, title }) => ({ value: id, label: title })),
      ]}
      onChange={({ target }) => insert(target.value)}
    />
  );
}
