import { finished, isSame, spotsOf, WHOLE_FORM, type Definition } from '@hearth/forms-contract';
import { answer, api, Box, Button, Link, Question, t, tell } from '@hearth/web';
import { ActionButton } from '@hearth/web/records';
import { useState } from 'react';
import type { Keeper } from './keeper';
import { nameOf } from './words';
import { useBench, useTools } from './workbench';

function lackingSpanish(draft: Definition) {
  const parts = [
    draft,
    ...draft.sections,
    ...spotsOf(draft).flatMap(({ question }) => [question, ...(question.options ?? [])]),
  ];
  return parts
    .flatMap((part) => Object.values(part) as { en?: string; es?: string }[])
    .filter((value) => value?.en?.trim() && !value.es?.trim()).length;
}

function NotYet({ onClose }: { onClose: () => void }) {
  const { open } = useTools();
  const { draft, faults, questions } = useBench();
  const partAt = (key: string) =>
    questions.get(key) ?? draft.sections.find((one) => one.key === key);
  return (
    <Question title={t('Before it can be published')} onClose={onClose}>
      <Box component="ul" sx={{ m: 0, pl: 2.5, '& li': { mb: 1 } }}>
        {faults.map((fault) => (
          <li key={fault.key + fault.message}>
            {fault.key !== WHOLE_FORM && (
              <>
                <Link
                  component="button"
                  sx={{ font: 'inherit', textAlign: 'start', verticalAlign: 'baseline' }}
                  onClick={() => {
                    onClose();
                    open(fault.key, 'label');
                  }}
                >
                  {nameOf(partAt(fault.key) ?? {})}
                </Link>
                {': '}
              </>
            )}
            {tell(fault)}
          </li>
        ))}
      </Box>
      <Button variant="outlined" onClick={onClose}>
        {t('Close')}
      </Button>
    </Question>
  );
}

export function Publish({ keeper }: { keeper: Keeper }) {
  const { draft, design, faults } = useBench();
  const [asking, setAsking] = useState(false);
  const { id, published } = design;
  const definition = finished(draft);
  const number = (published?.number ?? 0) + 1;
  const total = lackingSpanish(definition);

  if (faults.length > 0)
    return (
      <>
        <Button variant="contained" aria-haspopup="dialog" onClick={() => setAsking(true)}>
          {t('Publish')}
        </Button>
        {asking && <NotYet onClose={() => setAsking(false)} />}
      </>
    );
  const text = [
    published
      ? t(
          'Forms that are begun from now on use it. Those already begun finish on their own version.',
        )
      : t('It can be filled in at once. Whom it is about and who fills it in are then fixed.'),
    total > 0 && t('Texts that have no Spanish and will show in English: {{total}}.', { total }),
  ];
  return (
    <ActionButton
      variant="contained"
      label={t('Publish')}
      disabled={isSame(definition, published?.definition)}
      ask={{
        title: t('Publish version {{number}}?', { number }),
        text: text.filter(Boolean).join(' '),
      }}
      act={async () => {
        const body = { version: await keeper.settled() };
        return answer(
          api.POST('/api/forms/designs/{id}/publish', { params: { path: { id } }, body }),
        );
      }}
      done={t('Version {{number}} is published', { number })}
    />
  );
}
