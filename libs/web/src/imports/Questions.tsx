import type { ImportAnswers, ImportQuestion, ImportReport } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { t } from '../language/translate';
import { Inline } from '../ui/Card';
import { Muted } from '../ui/Muted';
import { Notice } from '../ui/Notice';

type Wording = {
  [Name in ImportQuestion]: {
    text: string;
    answers: Record<NonNullable<ImportAnswers[Name]>, string>;
  };
};

const wording: Wording = {
  newDose: {
    text: 'Does the new dose replace the old one?',
    answers: { replace: 'End the old dose today', keep: 'Keep both doses' },
  },
  namesake: {
    text: 'Is this another person of the same name?',
    answers: { add: 'Add another person', correct: 'Correct the date of birth' },
  },
  renamed: {
    text: 'Is this the same home or person as on record?',
    answers: { skip: 'Skip these lines', correct: 'The same: correct the record' },
  },
  laterEdit: {
    text: 'Should the file undo edits that were made since?',
    answers: { keep: 'Keep the edits and skip these lines', overwrite: 'Overwrite the edits' },
  },
};

/** What only a person can tell. An answer leads to a new preview, and saves nothing. */
export function Questions({
  report,
  onAnswer,
}: {
  report: ImportReport;
  onAnswer: (answer: ImportAnswers) => void;
}) {
  return report.questions.map(({ question, lines }) => {
    const { text, answers } = wording[question];
    return (
      <Stack key={question} role="group" aria-label={t(text)} spacing={1}>
        <Typography variant="h3">{t(text)}</Typography>
        {lines > 1 && (
          <Muted>
            {t('Your answer holds for all {{lines}} lines. If they differ, split the file.', {
              lines,
            })}
          </Muted>
        )}
        <Inline>
          {Object.entries<string>(answers).map(([answer, label]) => (
            <Button
              key={answer}
              variant="outlined"
              onClick={() => onAnswer({ [question]: answer })}
            >
              {t(label)}
            </Button>
          ))}
        </Inline>
      </Stack>
    );
  });
}

/** The answers that a preview rests on, each with a way back. */
export function Answered({
  answers,
  onChange,
}: {
  answers: ImportAnswers;
  onChange: (answers: ImportAnswers) => void;
}) {
  return Object.entries(answers).map(([question, answer]) => {
    const labels: Record<string, string> = wording[question as ImportQuestion].answers;
    const others = Object.entries(answers).filter(([other]) => other !== question);
    const change = (
      <Button onClick={() => onChange(Object.fromEntries(others))}>{t('Change the answer')}</Button>
    );
    return (
      <Notice key={question} tone="neutral" action={change}>
        {t('Your answer: {{answer}}', { answer: t(labels[answer] ?? '') })}
      </Notice>
    );
  });
}
