import type { Fields, Values } from '@hearth/contracts';
import {
  compileBuilt,
  isStaffs,
  secondTurn,
  type Built,
  type FormRecord,
} from '@hearth/forms-contract';
import { announce, Button, Inline, language, Muted, t, useHomeId } from '@hearth/web';
import { Controls } from '@hearth/web/forms';
import { FieldsForm } from '@hearth/web/records';
import { useState } from 'react';
import { noteText, useReview } from '../completed/notes';
import { Parts } from '../filling-in/Parts';
import { unsigned } from './prefill';

interface DecisionProps {
  path: string;
  built: Built;
  completed: NonNullable<FormRecord['completed']>;
}

/** Staff answer or close one of the agency's own forms, or return it. Either can be done again until it is replaced. */
export function Decision({ path, built, completed }: DecisionProps) {
  const waits = completed.review === 'waiting';
  const [chosen, choose] = useState<'closing' | 'returning'>();
  const doing = chosen ?? (waits ? 'closing' : undefined);
  const review = useReview(path, completed.notes);
  const place = `/api/forms/providers/${useHomeId()}`;
  const answers = (completed.answers ?? {}) as Values;
  const form = compileBuilt(built, language());
  const turn = secondTurn(form, answers);
  const hint = completed.staffOnly ? undefined : 'The family can read it.';
  const done = (said: string) => () => {
    announce(said);
    choose(undefined);
  };

  if (doing === 'returning')
    return (
      <FieldsForm
        key={doing}
        renews
        draftName={`${path} return`}
        fields={{
          text: {
            ...noteText,
            label: 'What should be changed?',
            hint: isStaffs(form) ? undefined : hint,
          },
        }}
        submitLabel={t('Return the form')}
        send={({ id, values }) => review({ id, ...values, returns: true })}
        onSent={done(t('Returned'))}
        onClose={() => choose(undefined)}
      />
    );

  const fields: Fields = {
    ...turn?.fields,
    text: { ...noteText, required: false, label: 'Review note', hint },
  };
  return (
    <>
      {doing ? (
        <FieldsForm
          renews
          {...{ fields, place }}
          draftName={`${path} review`}
          initial={unsigned(built.definition, answers)}
          layout={
            <>
              {turn && <Parts form={turn} fields={fields} />}
              <Controls fields={fields} names={['text']} />
            </>
          }
          submitLabel={turn ? t('Send the answer') : t('Close as reviewed')}
          send={({ id, values: { text, ...given } }) =>
            review({ id, text: text ?? '', ...(turn && { answers: given }) })
          }
          onSent={done(turn ? t('Answer sent') : t('Reviewed and closed'))}
        />
      ) : (
        <Muted>
          {t('What you decide next is added to the form, and stands in place of this.')}
        </Muted>
      )}
      <Inline sx={{ mt: 1.5 }}>
        {!doing && (turn || completed.review === 'returned') && (
          <Button variant="outlined" onClick={() => choose('closing')}>
            {completed.review === 'returned' ? t('Accept it as it is') : t('Change the answer')}
          </Button>
        )}
        {completed.review !== 'returned' && (
          <Button variant="outlined" onClick={() => choose('returning')}>
            {t('Return for changes')}
          </Button>
        )}
      </Inline>
    </>
  );
}
