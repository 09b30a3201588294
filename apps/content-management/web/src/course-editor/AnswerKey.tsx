import { quizQuestionFields } from '@hearth/content-management-contract';
import { Empty, t, Typography } from '@hearth/web';
import { Controls, useWatch } from '@hearth/web/forms';
import { Sheaf } from '../editor/Sheaf';

/** The answers of every question, with the questions' own words out of harm's way. */
export function AnswerKey() {
  const questions = useWatch<{ questions: { text: string }[] }, 'questions'>({ name: 'questions' });
  if (questions.length === 0)
    return <Empty title={t('No questions yet')}>{t('Add them under Questions.')}</Empty>;
  return questions.map(({ text }, index) => (
    <Sheaf key={index}>
      <Typography variant="h2">
        {index + 1}. {text}
      </Typography>
      <Controls fields={quizQuestionFields} names={['answers']} path={`questions.${index}.`} />
    </Sheaf>
  ));
}
