import type { Template } from '@hearth/agreements-contract';
import { answer, api, Button, Inline, Loaded, Muted, t, useQuery } from '@hearth/web';
import { useFormContext } from '@hearth/web/forms';
import { BothLanguages, Sheet } from '@hearth/web/records';
import { useState } from 'react';

type Texts = Pick<Template, 'text' | 'spanish'>;

/** A template's texts as a family would get them. */
export function Preview({ text, spanish }: Texts) {
  const preview = useQuery({
    queryKey: ['template preview', text, spanish],
    queryFn: () =>
      answer(
        api.POST('/api/agreements/template-preview', { body: { text, spanish: spanish || null } }),
      ),
    gcTime: 0,
  });
  return (
    <>
      <Muted>{t('The child, the home and the staff here are made up.')}</Muted>
      <Loaded query={preview}>
        {(merged) => <BothLanguages html={merged.text} spanish={merged.spanish} level={3} />}
      </Loaded>
    </>
  );
}

/** Previews what is typed in the form around it, saved or not. */
export function PreviewButton() {
  const { getValues } = useFormContext<Texts>();
  const [texts, setTexts] = useState<Texts | null>(null);
  return (
    <Inline>
      <Button variant="outlined" aria-haspopup="dialog" onClick={() => setTexts(getValues())}>
        {t('Preview')}
      </Button>
      {texts && (
        <Sheet wide title={t('Preview')} onClose={() => setTexts(null)}>
          <Preview {...texts} />
        </Sheet>
      )}
    </Inline>
  );
}
