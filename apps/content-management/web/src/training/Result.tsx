import type { QuizResult } from '@hearth/content-management-contract';
import { homePaths } from '@hearth/provider-records-contract';
import { Button, Inline, Loaded, Notice, t, useCaller, useRead, useUrlState } from '@hearth/web';
import { ReaderPage } from '../items/Listing';
import { stepPath } from '../items/paths';
import { creditsOf } from '../items/summary';
import { Courses } from './Courses';
import { Marks } from './Marks';
import { CertificateButton } from './learner';

function verdictOf({ id, passId, memberName: name, credits, passPercent: percent }: QuizResult) {
  if (!passId)
    return t('Not passed yet: it takes {{percent}}%. Look over the modules, and try again.', {
      percent,
    });
  return passId === id
    ? t('{{name}} passed, and earns {{credits}} on their training record.', {
        name,
        credits: creditsOf(credits),
      })
    : t('{{name}} passed again. The credit for this course is already on their training record.', {
        name,
      });
}

function Marked({ result }: { result: QuizResult }) {
  const { courseId, memberId, passId, marks, title } = result;
  const right = marks.filter(({ correct }) => correct).length;
  return (
    <>
      <Notice tone={passId ? 'done' : 'waiting'}>
        {t('{{right}} of {{total}} right.', { right, total: marks.length })} {verdictOf(result)}
      </Notice>
      <Inline>
        {passId && (
          <>
            <Button variant="contained" href={homePaths.training}>
              {t('See the training record')}
            </Button>
            <CertificateButton passId={passId} about={title} />
          </>
        )}
        {!passId && courseId && (
          <>
            <Button variant="contained" href={stepPath(courseId, 'quiz', memberId)}>
              {t('Take the quiz again')}
            </Button>
            <Button variant="outlined" href={stepPath(courseId, 1, memberId)}>
              {t('Read the modules')}
            </Button>
          </>
        )}
      </Inline>
      <Marks marks={marks} />
    </>
  );
}

function ResultOf({ id }: { id: string }) {
  const path = { providerId: useCaller().providerId ?? '', id };
  const read = useRead('/api/content-management/providers/{providerId}/attempts/{id}', { path });
  return (
    <ReaderPage title={t('Quiz result')} lead={read.data?.title}>
      <Loaded query={read}>{(result) => <Marked result={result} />}</Loaded>
    </ReaderPage>
  );
}

export function Result() {
  const id = useUrlState().search.get('id');
  return id ? <ResultOf id={id} /> : <Courses />;
}
