import { phrased } from '@hearth/contracts';
import type { Definition } from '@hearth/forms-contract';
import { Button, explain, Failure, isRefusal, Refusal, t, useAction, useGoTo } from '@hearth/web';
import { FilePicker, Sheet } from '@hearth/web/records';
import { useState } from 'react';
import { v4 as newId } from 'uuid';
import { createDesign, designPath } from './designs';
import { blank, newSection } from './edits';
import { Basics } from './FormSettings';

/** An indented file of the largest form that the portal takes. */
const MAX_BYTES = 4_000_000;

const NOT_A_FORM = 'This file is not a form. Choose one that was downloaded from the form builder.';
const TOO_LARGE = 'This file is too large to be a form.';

/** The portal checks what the file holds, as it does any draft. */
async function loadFile(file: File) {
  if (file.size > MAX_BYTES) throw new Refusal(413, TOO_LARGE);
  const draft = await new Response(file).json().then(
    (read) => read as Definition | null,
    () => null,
  );
  if (!draft?.sections) throw new Refusal(400, NOT_A_FORM);
  return createDesign(newId(), draft).catch((error: unknown) => {
    if (isRefusal(error, 413)) throw new Refusal(413, TOO_LARGE);
    const [fault] = isRefusal(error, 400) ? error.errors : [];
    if (!fault) throw error;
    const values = { place: fault.field.replace(/^draft\./, ''), cause: fault.message };
    throw new Refusal(400, phrased('This file has a fault at {{place}}: {{cause, term}}', values));
  });
}

const firstDraft = (): Definition => ({
  title: blank,
  purpose: blank,
  about: 'home',
  filledBy: 'family',
  review: false,
  shared: false,
  states: [],
  homeTypeIds: [],
  sections: [{ ...newSection(), title: { en: 'Questions', es: 'Preguntas' } }],
});

export function NewDesign({ onClose }: { onClose: () => void }) {
  const goTo = useGoTo();
  const [id] = useState(() => newId());
  const [draft, setDraft] = useState(firstDraft);
  const onSuccess = (design: { id: string }) => goTo(designPath(design.id));
  const beginning = useAction({
    async mutationFn() {
      if (!draft.title.en.trim()) throw new Refusal(400, 'Give the form a title.');
      return createDesign(id, draft);
    },
    onSuccess,
  });
  const loading = useAction({ mutationFn: loadFile, onSuccess });
  return (
    <Sheet title={t('New form')} onClose={onClose}>
      <Basics draft={draft} change={(changes) => setDraft({ ...draft, ...changes })} />
      {beginning.error && <Failure error={beginning.error} />}
      <Button variant="contained" onClick={() => beginning.mutate()}>
        {t('Start building')}
      </Button>
      <FilePicker
        label={t('Or load a form from a file')}
        hint={t("One that was downloaded from this portal or another agency's.")}
        accept=".json,application/json"
        busy={loading.isPending}
        error={loading.error ? explain(loading.error) : undefined}
        onPick={([file]) => file && loading.mutate(file)}
      />
    </Sheet>
  );
}
