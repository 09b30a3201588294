import {
  contentPaths,
  HIPAA_COURSE,
  type Course,
  type Progress,
} from '@hearth/content-management-contract';
import {
  answer,
  api,
  Box,
  Button,
  Card,
  Inline,
  isRefusal,
  Link,
  Loaded,
  Notice,
  Part,
  refreshAll,
  RichText,
  Stack,
  t,
  Typography,
  useLocation,
  useMutation,
  useRead,
  useUrlState,
  withSearch,
} from '@hearth/web';
import { useEffect } from 'react';
import { ReaderPage } from '../items/Listing';
import { Picture } from '../items/Picture';
import { stepNames, stepPath } from '../items/paths';
import { creditsOf } from '../items/summary';
import { useReader } from '../published/use-published';
import { NotHere } from '../resources/NotHere';
import { Quiz } from './Quiz';
import { PersonChoice, useLearner } from './learner';

/** The module that the address names. One past the last is the quiz. */
function useStep(course?: Course): number {
  const name = useLocation().pathname.split('/')[2]?.toLowerCase() ?? '';
  const quiz = (course?.modules.length ?? 0) + 1;
  const step = name === 'quiz' ? quiz : stepNames.indexOf(name) + 1 || Math.trunc(Number(name));
  return step >= 1 ? Math.min(step, quiz) : 1;
}

/** Notes the furthest step that the person has opened, and gives it. */
function useBookmark(courseId: string, step: number) {
  const { providerId, person, reached } = useLearner();
  const { mutate } = useMutation({
    mutationFn: (body: Progress) =>
      answer(
        api.PUT('/api/content-management/providers/{providerId}/progress', {
          params: { path: { providerId } },
          body,
        }),
      ),
    scope: { id: 'bookmark' },
    retry: 2,
    onSuccess: refreshAll,
  });
  const [memberId, furthest] = [person?.id, reached(courseId) ?? 0];
  useEffect(() => {
    if (memberId && step > furthest) mutate({ courseId, memberId, step });
  }, [courseId, memberId, step, furthest, mutate]);
  return furthest;
}

function Step({ course, step }: { course: Course; step: number }) {
  const { person } = useLearner();
  const { id, modules } = course;
  const titles = [...modules.map(({ title }) => title), t('Quiz')];
  const furthest = Math.min(useBookmark(id, step), titles.length);
  const pathTo = (to: number) => stepPath(id, to > modules.length ? 'quiz' : to, person?.id);
  const module = modules[step - 1];
  return (
    <>
      {course.sample && (
        <Notice tone="waiting">
          {t(
            'This is a sample course, which the agency has yet to review. It is not legal advice.',
          )}
        </Notice>
      )}
      <PersonChoice />
      {person && furthest > step && (
        <Notice
          tone="neutral"
          action={<Button href={pathTo(furthest)}>{t('Continue there')}</Button>}
        >
          {t('{{name}} stopped at: {{title}}', {
            name: person.name,
            title: titles[furthest - 1] ?? '',
          })}
        </Notice>
      )}
      <Card>
        <Stack spacing={2} useFlexGap>
          <Typography variant="h2" sx={{ fontSize: '1.3125rem' }}>
            {titles[step - 1]}
          </Typography>
          {module ? (
            <>
              <Picture of={module} />
              <RichText html={module.text} level={3} language={module.language} />
              <Inline>
                {step > 1 && (
                  <Button variant="outlined" href={pathTo(step - 1)}>
                    {t('Back')}
                  </Button>
                )}
                <Button variant="contained" href={pathTo(step + 1)}>
                  {step < modules.length ? t('Next') : t('Take the quiz')}
                </Button>
              </Inline>
            </>
          ) : (
            <Quiz course={course} />
          )}
        </Stack>
      </Card>
      <Part
        title={t('In this course')}
        actions={
          <Button href={withSearch(contentPaths.courses, { person: person?.id })}>
            {t('All courses')}
          </Button>
        }
      >
        <Box component="ol" sx={{ m: 0, pl: 3 }}>
          {titles.map((title, index) => (
            <Box component="li" key={index} sx={{ py: 1 }}>
              {index + 1 === step ? (
                <b aria-current="step">{title}</b>
              ) : (
                <Link href={pathTo(index + 1)}>{title}</Link>
              )}
            </Box>
          ))}
        </Box>
      </Part>
    </>
  );
}

export function CourseStep() {
  const id = useUrlState().search.get('id') ?? HIPAA_COURSE;
  const read = useRead('/api/content-management/courses/{id}', {
    path: { id },
    query: useReader(),
  });
  const course = read.data;
  const step = useStep(course);
  if (isRefusal(read.error, 404)) return <NotHere />;
  const total = course?.modules.length ?? 0;
  const place = step > total ? t('Quiz') : t('Module {{step}} of {{total}}', { step, total });
  return (
    <ReaderPage
      title={course?.title ?? t('Online training')}
      lead={course && `${place} · ${creditsOf(course.credits)}`}
    >
      <Loaded query={read}>{(loaded) => <Step course={loaded} step={step} />}</Loaded>
    </ReaderPage>
  );
}
