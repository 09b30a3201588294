import type { Language } from '@hearth/contracts';
import { compile, type Definition } from '@hearth/forms-contract';
import { announce, Button, t } from '@hearth/web';
import { EntryForm, useEntry } from '@hearth/web/forms';
import { Parts } from '../filling-in/Parts';

/** A definition as it is filled in, with both turns and without the choice of a child. Nothing is kept or sent. */
export function Preview({ definition, language }: { definition: Definition; language: Language }) {
  const first = compile({ ...definition, about: 'home' }, language);
  const fields = { ...first.fields, ...first.second?.fields };
  const parts = [...first.parts, ...(first.second?.parts ?? [])];
  const entry = useEntry({ fields });
  return (
    <EntryForm
      entry={entry}
      layout={<Parts form={{ parts }} fields={fields} />}
      onSubmit={entry.form.handleSubmit(() => announce(t('These answers would be accepted.')))}
    >
      <Button type="submit" variant="outlined">
        {t('Try sending')}
      </Button>
    </EntryForm>
  );
}
