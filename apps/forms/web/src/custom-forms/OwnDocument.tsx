import type { FormRecord } from '@hearth/forms-contract';
import { Card, language, Stack } from '@hearth/web';
import { DocumentView } from '@hearth/web/records';

interface OwnDocumentProps {
  completed: NonNullable<FormRecord['completed']>;
  pictures: string;
}

/** One of the agency's own forms, after staff's answer if there is one. Only the facts at its head are in the portal's words. */
export function OwnDocument({
  completed: { document, answer = [], spanish },
  pictures,
}: OwnDocumentProps) {
  const [head, ...blocks] = document.blocks;
  const own = (language() === 'es' && spanish) || { blocks, answer };
  const asWritten = (part: typeof blocks) => (
    <DocumentView asWritten document={{ title: '', blocks: part }} pictures={pictures} />
  );
  return (
    <>
      {own.answer.length > 0 && <Card paper>{asWritten(own.answer)}</Card>}
      <Card paper>
        <Stack spacing={2} useFlexGap>
          <DocumentView document={{ ...document, blocks: head ? [head] : [] }} />
          {asWritten(own.blocks)}
        </Stack>
      </Card>
    </>
  );
}
