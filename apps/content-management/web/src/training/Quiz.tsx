import { contentPaths, type Course } from '@hearth/content-management-contract';
import {
  announce,
  answer,
  api,
  Box,
  explain,
  isRefusal,
  language,
  Muted,
  Notice,
  refreshAll,
  t,
  useGoTo,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { v5 as derivedId } from 'uuid';
import { useLearner } from './learner';
import { chosenIn, quizFields } from './quiz-fields';

const Questions = ({ course }: { course: Course }) => (
  <>
    <Notice tone="neutral">{t('Only a family can take the quiz.')}</Notice>
    <Box component="ol" sx={{ m: 0, pl: 3, '& li': { py: 0.5 } }}>
      {course.questions.map(({ text, answers }, index) => (
        <li key={index}>
          <b>{text}</b>
          <ul>
            {answers.map((one) => (
              <li key={one.text}>{one.text}</li>
            ))}
          </ul>
        </li>
      ))}
    </Box>
  </>
);

/** An answer is kept by its words, so it survives a new version of the course that still offers it. */
export function Quiz({ course }: { course: Course }) {
  const { providerId, person } = useLearner();
  const goTo = useGoTo();
  if (!providerId) return <Questions course={course} />;
  if (!person)
    return <Notice tone="neutral">{t('First select the person taking the test, above.')}</Notice>;

  const fields = quizFields(course);
  function catchUp(error: unknown): never {
    if (isRefusal(error, 409)) {
      announce(explain(error));
      void refreshAll();
    }
    throw error;
  }
  return (
    <>
      <Muted>
        {t('You need {{percent}}% to pass, and can try as often as you like.', {
          percent: course.passPercent,
        })}
      </Muted>
      <FieldsForm
        key={`${person.id} ${course.version}`}
        draftName={`quiz ${course.id} ${person.id}`}
        fields={fields}
        submitLabel={t('Send the answers of {{name}}', { name: person.name })}
        send={({ id, values }) =>
          answer(
            api.POST('/api/content-management/providers/{providerId}/attempts', {
              params: { path: { providerId } },
              body: {
                // The same answers again are the same attempt, and other answers another.
                id: derivedId(JSON.stringify(values), id),
                ...{ courseId: course.id, version: course.version, memberId: person.id },
                language: language(),
                answers: chosenIn(fields, values),
              },
            }),
          ).catch(catchUp)
        }
        onSent={({ id }) => goTo(`${contentPaths.result}?id=${id}`)}
      />
    </>
  );
}
