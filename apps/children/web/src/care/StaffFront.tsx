import type { Overview as Child } from '@hearth/children-contract';
import { ageOn, commonPaths } from '@hearth/contracts';
import { formPaths, RECORD_VISITS, visitStanding } from '@hearth/forms-contract';
import { timeline } from '@hearth/gateway-contract';
import {
  borrow,
  Box,
  Button,
  Card,
  HomeContext,
  Inline,
  Link,
  Muted,
  Page,
  Rows,
  Stack,
  t,
  useCan,
  useToday,
} from '@hearth/web';
import { useOwner, usePhone } from '@hearth/web/records';
import { UpcomingRespites } from '../child/UpcomingRespites';
import { useStanding } from '../child/use-standing';
import { Placement } from '../placements/Placement';
import { Essentials } from './Essentials';
import { Papers, RecordLinks, useStayWords } from './front-parts';
import { Portrait } from './Portrait';
import { AllergyWarning, BarredWarning } from './warnings';

const Timeline = borrow(timeline);
const VisitStanding = borrow(
  visitStanding,
  ({ error }) =>
    error && (
      <Muted component="li" sx={{ px: 2, py: 1.5 }}>
        {t('The visits could not be loaded.')}
      </Muted>
    ),
);

const columns = {
  display: 'grid',
  gap: 2.5,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
  gridTemplateAreas: {
    xs: '"placement" "care" "timeline" "record"',
    lg: '"placement care" "timeline care" "timeline record"',
  },
  gridTemplateRows: { lg: 'auto auto 1fr' },
  alignItems: 'start',
};

/** A child as staff first see one: what is unsafe, where the child lives, and what has happened. */
export function StaffFront({ child }: { child: Child }) {
  const { homeId } = useOwner();
  const { providerId: livesIn, place } = useStanding(child.id).data ?? {};
  const phone = usePhone();
  const providerId = homeId ?? livesIn;
  const about = `?provider=${providerId}&child=${child.id}`;
  const actions = useCan(RECORD_VISITS) && providerId && (
    <>
      <Button variant="outlined" href={formPaths.addNote + about}>
        {t('Add a note')}
      </Button>
      <Button variant="contained" href={formPaths.recordVisit + about}>
        {t('Record a visit')}
      </Button>
    </>
  );
  const lead = (
    <>
      {[child.number, useStayWords()].filter(Boolean).join(' · ')}{' '}
      {livesIn && livesIn !== homeId && (
        <Link href={`${commonPaths.profile}?provider=${livesIn}`}>{place}</Link>
      )}
    </>
  );
  return (
    <Page
      title={t('Children')}
      heading={`${child.name}, ${ageOn(child.birthDate, useToday())}`}
      picture={<Portrait {...child} />}
      lead={lead}
      actions={!phone && actions}
    >
      <AllergyWarning allergies={child.allergies} />
      <BarredWarning barred={child.barred} />
      {phone && actions && <Inline>{actions}</Inline>}
      <Box sx={columns}>
        <Box sx={{ gridArea: 'placement' }}>
          <Placement child={child} />
        </Box>
        <Stack spacing={1.5} useFlexGap sx={{ gridArea: 'care' }}>
          {livesIn && (
            <Box sx={{ '&:has(ul:empty)': { display: 'none' } }}>
              <Card flush>
                <Rows>
                  <HomeContext value={livesIn}>
                    <VisitStanding childId={child.id} />
                  </HomeContext>
                </Rows>
              </Card>
            </Box>
          )}
          <Essentials child={child} />
          <Papers child={child} />
          <UpcomingRespites />
        </Stack>
        <Box sx={{ gridArea: 'timeline' }}>
          <Timeline childId={child.id} />
        </Box>
        <Box sx={{ gridArea: 'record' }}>
          <RecordLinks child={child} />
        </Box>
      </Box>
    </Page>
  );
}
