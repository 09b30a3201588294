import {
  childPaths,
  READ_OFFERS,
  SEARCH_WAITING,
  type Overview as Child,
} from '@hearth/children-contract';
import { ageOn, isFamily } from '@hearth/contracts';
import {
  Box,
  Loaded,
  onDemand,
  Page,
  Part,
  Stack,
  t,
  useCaller,
  useCan,
  useToday,
} from '@hearth/web';
import { LinkList } from '@hearth/web/records';
import { ChildPage } from '../child/ChildPage';
import { UpcomingRespites } from '../child/UpcomingRespites';
import { useCurrentChildren, useStay } from '../child/current-children';
import { Essentials } from './Essentials';
import { Portrait } from './Portrait';
import { Papers, RecordLinks, useStayWords } from './front-parts';
import { useCardsIfCutOff } from './use-cards-if-cut-off';
import { useOverview } from './use-overview';
import { AllergyWarning, BarredWarning } from './warnings';

const StaffFront = onDemand(async () => (await import('./StaffFront')).StaffFront);

const columns = {
  display: 'grid',
  gap: { xs: 2.5, lg: 4 },
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '3fr 2fr' },
  gridTemplateRows: { lg: 'auto 1fr' },
  alignItems: 'start',
};

/** What a family has about children that is no part of one child's record. */
function OtherScreens() {
  const links = [
    useStay()?.kind === 'Primary' && {
      label: 'Ask for respite',
      path: `${childPaths.respiteCare}?form=ask`,
    },
    { label: 'Respite', path: childPaths.respiteCare },
    useCan(READ_OFFERS) && { label: 'Offers', path: childPaths.homeOffers },
    { label: 'Previous children', path: childPaths.previousChildren },
    useCan(SEARCH_WAITING) && { label: 'Placement search', path: childPaths.placementSearch },
  ];
  return (
    <Part title={t('Respite and other children')}>
      <LinkList links={links.filter((link) => link !== false)} />
    </Part>
  );
}

function FamilyFront({ child }: { child: Child }) {
  return (
    <Page
      title={t('Children')}
      heading={`${child.firstName}, ${ageOn(child.birthDate, useToday())}`}
      picture={<Portrait {...child} />}
      lead={useStayWords()}
    >
      <Box sx={columns}>
        <Stack spacing={1.5} useFlexGap>
          <AllergyWarning allergies={child.allergies} />
          <BarredWarning barred={child.barred} />

          <Essentials child={child} />
          <Papers child={child} />
        </Stack>
        <Box sx={{ gridRow: { lg: 'span 2' } }}>
          <RecordLinks child={child} />
        </Box>
        <Stack spacing={2.5} useFlexGap>
          <UpcomingRespites />
          <OtherScreens />
        </Stack>
      </Box>
    </Page>
  );
}

function Chosen() {
  const query = useOverview();
  const Front = isFamily(useCaller()) ? FamilyFront : StaffFront;
  useCardsIfCutOff(query);
  const page = <Loaded query={query}>{(child) => <Front child={child} />}</Loaded>;
  return query.data || query.isPending ? page : <Page title={t('Children')}>{page}</Page>;
}

export function Overview() {
  useCardsIfCutOff(useCurrentChildren());
  return (
    <ChildPage path={childPaths.child}>
      <Chosen />
    </ChildPage>
  );
}
