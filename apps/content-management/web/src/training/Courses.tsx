import { contentPaths, type Published } from '@hearth/content-management-contract';
import { Button, Day, Empty, Inline, Part, Status, t, Unseen, withSearch } from '@hearth/web';
import { DataTable } from '@hearth/web/records';
import { Listing, ReaderPage } from '../items/Listing';
import { WholeCard } from '../items/cards';
import { stepPath } from '../items/paths';
import { CertificateButton, PersonChoice, useLearner } from './learner';

function CourseCard({ course }: { course: Published }) {
  const { person, reached, passOf } = useLearner();
  const [step, pass] = [reached(course.id), passOf(course.id)];
  return (
    <WholeCard item={course}>
      <Inline>
        <Button variant="outlined" href={stepPath(course.id, step ?? 1, person?.id)}>
          {step ? t('Continue') : pass ? t('Read again') : t('Start')}
          <Unseen> {course.title}</Unseen>
        </Button>
        {pass && <Status tone="done">{t('Passed {{date, day}}', { date: pass.date })}</Status>}
        {course.sample && <Status tone="waiting">{t('Sample course')}</Status>}
      </Inline>
    </WholeCard>
  );
}

export function Courses() {
  const { passes } = useLearner();
  return (
    <ReaderPage
      title={t('Online training')}
      lead={t('Read at your own pace, and pass a short quiz to earn training hours.')}
    >
      <PersonChoice />
      <Listing
        of={{ kind: 'courses' }}
        empty={
          <Empty title={t('No courses yet')}>
            {t('Courses appear here once the agency publishes them.')}
          </Empty>
        }
      >
        {(items) => items.map((course) => <CourseCard key={course.id} course={course} />)}
      </Listing>
      {passes.length > 0 && (
        <Part title={t('Certificates')}>
          <DataTable
            label={t('Certificates')}
            items={passes}
            columns={[
              { label: t('Course'), cell: ({ title }) => title },
              { label: t('Taken by'), cell: ({ memberName }) => memberName },
              { label: t('Date'), cell: ({ date }) => <Day date={date} /> },
            ]}
            actions={({ id, title, memberName }) => (
              <>
                <Button href={withSearch(contentPaths.result, { id })}>
                  {t('Result')}
                  <Unseen>
                    {' '}
                    {title}, {memberName}
                  </Unseen>
                </Button>
                <CertificateButton passId={id} about={`${title}, ${memberName}`} />
              </>
            )}
          />
        </Part>
      )}
    </ReaderPage>
  );
}
