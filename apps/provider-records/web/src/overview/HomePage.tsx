import { commonPaths, EDIT_RECORDS, READ_PACKETS, SEND_REQUESTS } from '@hearth/contracts';
import { formPaths, RECORD_VISITS } from '@hearth/forms-contract';
import { accountPaths, homeTabs, timeline } from '@hearth/gateway-contract';
import { homePaths, type Profile } from '@hearth/provider-records-contract';
import {
  borrow,
  Box,
  Button,
  Failure,
  Link,
  Loading,
  Notice,
  Page,
  Part,
  Stack,
  Status,
  t,
  term,
  useCan,
} from '@hearth/web';
import { WorkerCard } from '../agency/WorkerCard';
import { ClosingNotice } from '../profile/ClosingNotice';
import { HomeActions, useHomeRow } from '../profile/HomeActions';
import { ProfileFacts } from '../profile/ProfileFacts';
import { useProfile } from '../profile/use-profile';
import { OpenWork } from './OpenWork';
import { People } from './People';
import { Standing } from './Standing';

const HomeTabs = borrow(homeTabs, () => <Box sx={{ height: 45 }} />);
const Timeline = borrow(timeline);

/** A phone has how things stand first. */
const columns = {
  display: 'grid',
  gap: 2.5,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
  gridTemplateAreas: { xs: '"now" "past"', lg: '"past now"' },
  alignItems: 'start',
};

function Lead({ home }: { home: Profile }) {
  const { type, number, county, state, worker, sealed } = home;
  return (
    <>
      {term(type)} {number}, {[county, state].filter(Boolean).join(', ')}.{' '}
      {worker ? t('Worker: {{name}}', { name: worker.name }) : t('No worker assigned yet')}.{' '}
      {sealed && <Status tone="overdue">{t('Sealed')}</Status>}{' '}
      <Link href={commonPaths.setProvider} sx={{ whiteSpace: 'nowrap' }}>
        {t('Change home')}
      </Link>
    </>
  );
}

function Actions({ home }: { home: Profile }) {
  const writes = useCan(SEND_REQUESTS);
  const records = useCan(RECORD_VISITS) && home.inCaseload;
  return (
    <>
      {writes && (
        <Button
          variant="outlined"
          href={home.inCaseload ? `${commonPaths.requests}?form=write` : homePaths.contactWorker}
        >
          {t('Message', { context: 'verb' })}
        </Button>
      )}
      {records && (
        <>
          <Button variant="outlined" href={formPaths.addNote}>
            {t('Add a note')}
          </Button>
          <Button variant="contained" href={formPaths.recordVisit}>
            {t('Record a visit')}
          </Button>
        </>
      )}
    </>
  );
}

export function HomePage() {
  const [profile, homeRow] = [useProfile(), useHomeRow()];
  const [worker, audits] = [useCan(EDIT_RECORDS), useCan(READ_PACKETS)];
  const [home, row] = [profile.data, homeRow.data];
  const title = t('Overview');
  if (!profile.isFetched || !homeRow.isFetched) return <Loading />;
  if (!home) {
    return (
      <Page
        title={title}
        actions={<Button href={commonPaths.setProvider}>{t('Change home')}</Button>}
      >
        <Failure error={profile.error} retry={profile.refetch} />
      </Page>
    );
  }
  return (
    <Page
      title={title}
      heading={home.name}
      lead={<Lead home={home} />}
      actions={<Actions home={home} />}
    >
      <Box sx={{ mt: -1 }}>
        <HomeTabs />
      </Box>
      <ClosingNotice />
      {worker && !home.inCaseload && (
        <Notice tone="neutral">
          {t(
            'Outside your caseload. Of its children, forms and agreements you see only what you open with a reason, and of its messages none.',
          )}
        </Notice>
      )}
      <Box sx={columns}>
        <Stack spacing={2.5} useFlexGap sx={{ gridArea: 'now' }}>
          <Standing home={home} />
          <People />
          <OpenWork />
          <WorkerCard worker={home.worker} />
          {audits && (
            <Button variant="outlined" href={`${accountPaths.auditPacket}?homes=${home.id}`}>
              {t('Audit packet')}
            </Button>
          )}
        </Stack>
        <Stack spacing={2.5} useFlexGap sx={{ gridArea: 'past' }}>
          <Timeline />
          <Part title={t('Profile')} actions={<HomeActions row={row} />}>
            <ProfileFacts />
          </Part>
        </Stack>
      </Box>
    </Page>
  );
}
