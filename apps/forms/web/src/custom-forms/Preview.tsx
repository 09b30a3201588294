import { dateIn, type Language } from '@hearth/contracts';
import {
  compile,
  finished,
  optionKeysOf,
  prefills,
  spotsOf,
  type Definition,
  type Question,
} from '@hearth/forms-contract';
import { announce, Box, Button, Notice, t, usePortal } from '@hearth/web';
import { EntryForm, FilesGoNowhere, useEntry } from '@hearth/web/forms';
import { memo, type ReactNode } from 'react';
import { Parts } from '../filling-in/Parts';

interface PreviewProps {
  definition: Definition;
  language: Language;
  /** What to show under a question, by its key. */
  after?: Record<string, ReactNode>;
}

/** A question that has no words yet still gets a label. */
const worded = (question: Question): Question => ({
  ...question,
  label: { ...question.label, en: question.label.en.trim() || '…' },
  options: question.options?.filter(({ label }) => label.en.trim() || label.es.trim()),
  noun: question.noun?.en.trim() ? question.noun : undefined,
  columns: question.columns?.map(worded),
});

/** With no record to draw on, a text says what would stand there. */
function standIn({ key, kind, prefill }: Question, today?: string) {
  if (prefill === 'today') return [[key, today] as const];
  return prefill && kind === 'text' ? [[key, `[${t(prefills[prefill].label)}]`] as const] : [];
}

function Trial({ definition, language, after }: PreviewProps) {
  const zone = usePortal().data?.timeZone;
  const today = zone && dateIn(zone);
  const sections = finished(definition)
    .sections.filter(({ questions }) => questions.length > 0)
    .map((section) => ({ ...section, questions: section.questions.map(worded) }));
  const { second, ...first } = compile({ ...definition, sections, about: 'home' }, language);
  const fields = { ...first.fields, ...second?.fields };
  const initial = Object.fromEntries(
    sections.flatMap(({ questions }) => questions.flatMap((one) => standIn(one, today))),
  );
  const entry = useEntry({ fields, today, initial });
  return (
    <FilesGoNowhere value>
      <EntryForm
        entry={entry}
        place="/preview"
        layout={
          <>
            <Parts form={first} {...{ fields, after }} />
            {second && second.parts.length > 0 && (
              <Box sx={{ mt: 1.5 }}>
                <Notice tone="neutral">
                  {t('Staff answer the rest, once the family has sent it.')}
                </Notice>
              </Box>
            )}
            {second && <Parts form={second} {...{ fields, after }} />}
          </>
        }
        onSubmit={entry.form.handleSubmit(() => announce(t('These answers would be accepted.')))}
      >
        <Button type="submit" variant="outlined">
          {t('Try sending')}
        </Button>
      </EntryForm>
    </FilesGoNowhere>
  );
}

/**
 * A definition as it is filled in, with both turns and without the choice of a child. Nothing is
 * kept or sent. It starts over when what was entered may no longer fit the questions.
 */
export const Preview = memo(function Preview(props: PreviewProps) {
  const shape = spotsOf(props.definition)
    .map(({ question }) =>
      [question.key, question.kind, question.prefill, optionKeysOf(question).toSorted()].join(),
    )
    .toSorted();
  return <Trial key={shape.join()} {...props} />;
});
