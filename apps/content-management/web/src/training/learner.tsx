import {
  CallerContext,
  Loaded,
  readQuery,
  SelectInput,
  t,
  Unseen,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { DownloadButton, Grid } from '@hearth/web/records';
import { use } from 'react';

/** A family's adults and how far each has come. Staff can read a course, but have none of this. */
export function useLearner() {
  const providerId = use(CallerContext)?.providerId ?? '';
  const query = useQuery({
    ...readQuery('/api/content-management/providers/{providerId}/learning', {
      path: { providerId },
    }),
    enabled: providerId !== '',
  });
  const { people = [], progress = [], passes = [] } = query.data ?? {};
  const chosen = useUrlState().search.get('person');
  const person = people.find(({ id }) => people.length === 1 || id === chosen);
  const own = (courseId: string) => (one: { courseId: string | null; memberId: string }) =>
    one.courseId === courseId && one.memberId === person?.id;
  return {
    providerId,
    query,
    people,
    passes,
    person,
    reached: (courseId: string) => progress.find(own(courseId))?.step,
    passOf: (courseId: string) => passes.find(own(courseId)),
  };
}

export function PersonChoice() {
  const { providerId, query, people, person } = useLearner();
  const { change } = useUrlState();
  if (!providerId) return null;
  return (
    <Loaded query={query}>
      {() => (
        <Grid sx={{ maxWidth: '24rem' }}>
          <SelectInput
            label={t('Person taking the test')}
            hint={person ? undefined : t('First select the person. The credit goes to them.')}
            value={person?.id ?? ''}
            onChange={({ target }) => change({ person: target.value }, { replace: true })}
            options={[
              { value: '', label: t('Choose one') },
              ...people.map(({ id, name }) => ({ value: id, label: name })),
            ]}
          />
        </Grid>
      )}
    </Loaded>
  );
}

export function CertificateButton({ passId, about }: { passId: string; about: string }) {
  const providerId = use(CallerContext)?.providerId;
  return (
    <DownloadButton
      variant="outlined"
      url={`/api/content-management/providers/${providerId}/attempts/${passId}/certificate`}
    >
      {t('Certificate')}
      <Unseen> {about}</Unseen>
    </DownloadButton>
  );
}
