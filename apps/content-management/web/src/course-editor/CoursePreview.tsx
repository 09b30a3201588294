import { markQuiz, type CourseValues, type Published } from '@hearth/content-management-contract';
import type { Language } from '@hearth/contracts';
import { Button, Inline, Muted, Notice, RichText, t, Typography } from '@hearth/web';
import { FieldsForm, Sheet } from '@hearth/web/records';
import { useState } from 'react';
import { Sheaf } from '../editor/Sheaf';
import { Picture } from '../items/Picture';
import { Marks } from '../training/Marks';
import { chosenIn, quizFields } from '../training/quiz-fields';

/** Marked as a family's is, and kept nowhere. A draft's questions count as far as they are written. */
function TrialQuiz({ course, onClose }: { course: CourseValues; onClose: () => void }) {
  const [result, setResult] = useState<ReturnType<typeof markQuiz>>();
  const questions = course.questions
    .map((question) => ({ ...question, answers: question.answers.filter(({ text }) => text) }))
    .filter(({ text, answers }) => text && answers.length > 0);
  const fields = quizFields({ questions });
  const right = result?.marks.filter(({ correct }) => correct).length ?? 0;
  return (
    <Sheet title={t('Quiz')} onClose={onClose}>
      {result ? (
        <>
          <Notice
            tone={result.passed ? 'done' : 'waiting'}
            action={
              <Button onClick={() => setResult(undefined)}>{t('Take the quiz again')}</Button>
            }
          >
            {t('{{right}} of {{total}} right.', { right, total: questions.length })}{' '}
            {result.passed ? t('A family would pass.') : t('A family would not pass.')}
          </Notice>
          <Marks marks={result.marks} />
        </>
      ) : (
        <>
          <Muted>{t('This is a trial. Nothing is recorded.')}</Muted>
          <FieldsForm
            fields={fields}
            submitLabel={t('Check')}
            send={({ values }) =>
              Promise.resolve(markQuiz({ ...course, questions }, chosenIn(fields, values)))
            }
            onSent={setResult}
            onClose={onClose}
          />
        </>
      )}
    </Sheet>
  );
}

/** The modules and the quiz of a course, published or not. */
export function CoursePreview({ item }: { item: Published }) {
  const [trying, setTrying] = useState(false);
  const course = item as CourseValues;
  const modules: (CourseValues['modules'][number] & { language?: Language })[] = course.modules;
  return (
    <>
      {modules.map((module, index) => (
        <Sheaf key={index}>
          <div>
            <Muted>
              {t('Module {{step}} of {{total}}', { step: index + 1, total: modules.length })}
            </Muted>
            {module.title && <Typography variant="h2">{module.title}</Typography>}
          </div>
          <Picture of={module} />
          {module.text && <RichText html={module.text} level={3} language={module.language} />}
        </Sheaf>
      ))}
      {course.questions.length > 0 && (
        <Inline>
          <Button variant="outlined" aria-haspopup="dialog" onClick={() => setTrying(true)}>
            {t('Try the quiz')}
          </Button>
        </Inline>
      )}
      {trying && <TrialQuiz course={course} onClose={() => setTrying(false)} />}
    </>
  );
}
