import type { Course, Fields } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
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
import { useLearner } from './learner';

const fieldsOf = ({ questions }: Course): Fields =>
  Object.fromEntries(
    questions.map(({ text, answers }, index) => [
      `question${index + 1}`,
      {
        kind: 'choice',
        label: `${index + 1}. ${text}`,
        required: true,
        radios: true,
        verbatim: true,
        options: answers.map((one) => one.text),
      },
    ]),
  );

/** An answer is kept by its words, so it survives a new version of the course that still offers it. */
export function Quiz({ course }: { course: Course }) {
  const { providerId, person } = useLearner();
  const goTo = useGoTo();
  if (!providerId) return <Notice tone="neutral">{t('Only a family can take the quiz.')}</Notice>;
  if (!person)
    return <Notice tone="neutral">{t('First select the person taking the test, above.')}</Notice>;

  const fields = fieldsOf(course);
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
                ...{ id, courseId: course.id, version: course.version, memberId: person.id },
                language: language(),
                answers: Object.keys(fields).map((name) => String(values[name])),
              },
            }),
          ).catch(catchUp)
        }
        onSent={({ id }) => goTo(`/onlinetraining/result?id=${id}`)}
      />
    </>
  );
}
