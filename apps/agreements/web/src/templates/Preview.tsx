import { answer, api, Button, Inline, Loaded, Muted, RichText, t, useQuery } from '@hearth/web';
import { useFormContext } from '@hearth/web/forms';
import { Sheet } from '@hearth/web/records';
import { useState } from 'react';

/** A template's text as a family would get it. */
export function Preview({ text }: { text: string }) {
  const preview = useQuery({
    queryKey: ['template preview', text],
    queryFn: () => answer(api.POST('/api/agreements/template-preview', { body: { text } })),
    gcTime: 0,
  });
  return (
    <>
      <Muted>{t('The child, the home and the staff here are made up.')}</Muted>
      <Loaded query={preview}>{(merged) => <RichText html={merged.text} level={3} />}</Loaded>
    </>
  );
}

/** Previews what is typed in the form around it, saved or not. */
export function PreviewButton() {
  const { getValues } = useFormContext<{ text: string }>();
  const [text, setText] = useState<string | null>(null);
  return (
    <Inline>
      <Button variant="outlined" aria-haspopup="dialog" onClick={() => setText(getValues('text'))}>
        {t('Preview')}
      </Button>
      {text !== null && (
        <Sheet wide title={t('Preview')} onClose={() => setText(null)}>
          <Preview text={text} />
        </Sheet>
      )}
    </Inline>
  );
}
