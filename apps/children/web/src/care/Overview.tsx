import {
  childPaths,
  READ_OFFERS,
  SEARCH_WAITING,
  type Overview as Child,
} from '@hearth/children-contract';
import { ageOn, isFamily } from '@hearth/contracts';
import {
  Box,
  Button,
  Icon,
  Inline,
  Loaded,
  Page,
  Part,
  Stack,
  t,
  useCaller,
  useCan,
  useToday,
} from '@hearth/web';
import { DownloadButton, LinkList, useOwner } from '@hearth/web/records';
import { mdiCardAccountDetailsOutline } from '@mdi/js';
import { ChildPage, useTabs } from '../child/ChildPage';
import { UpcomingRespites } from '../child/UpcomingRespites';
import { useChildPath, useCurrentChildren, useStay } from '../child/current-children';
import { Placement } from '../placements/Placement';
import { Essentials } from './Essentials';
import { Portrait } from './Portrait';
import { useCardsIfCutOff } from './use-cards-if-cut-off';
import { useOverview } from './use-overview';
import { AllergyWarning, BarredWarning } from './warnings';

const columns = {
  display: 'grid',
  gap: { xs: 2.5, lg: 4 },
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '3fr 2fr' },
  gridTemplateRows: { lg: 'auto 1fr' },
  alignItems: 'start',
};

function useStayWords() {
  const [stay, family, today] = [useStay(), isFamily(useCaller()), useToday()];
  if (!stay) return undefined;
  const dates = { beginDate: stay.beginDate, endDate: stay.endDate ?? '' };
  if (stay.kind === 'Respite')
    return t('Respite from {{beginDate, day}} to {{endDate, day}}', dates);
  return family && stay.beginDate <= today
    ? t('With you since {{beginDate, day}}', dates)
    : t('In this home from {{beginDate, day}}', dates);
}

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

function Front({ child }: { child: Child }) {
  const family = isFamily(useCaller());
  const { homeId } = useOwner();
  const name = family ? child.firstName : child.name;
  const tabs = useTabs().map(({ title, path }) => ({
    label: title,
    path: `${path}?child=${child.id}`,
  }));
  return (
    <Page
      title={t('Children')}
      heading={`${name}, ${ageOn(child.birthDate, useToday())}`}
      picture={<Portrait {...child} />}
      lead={[!family && child.number, useStayWords()].filter(Boolean).join(' · ')}
    >
      <Box sx={columns}>
        <Stack spacing={1.5} useFlexGap>
          <AllergyWarning allergies={child.allergies} />
          <BarredWarning barred={child.barred} />
          {!family && <Placement child={child} />}
          <Essentials child={child} />
          <Inline sx={{ '& > *': { flex: '1 1 auto' } }}>
            {homeId && (
              <Button
                variant="outlined"
                href={`${childPaths.cards}?child=${child.id}`}
                startIcon={<Icon path={mdiCardAccountDetailsOutline} />}
              >
                {t('Emergency card')}
              </Button>
            )}
            <DownloadButton variant="outlined" url={`${useChildPath()}/passport`}>
              {t('Passport (PDF)')}
            </DownloadButton>
          </Inline>
        </Stack>
        <Box sx={{ gridRow: { lg: 'span 2' } }}>
          <Part title={t('The record')}>
            <LinkList links={tabs} />
          </Part>
        </Box>
        <Stack spacing={2.5} useFlexGap>
          <UpcomingRespites />
          {family && <OtherScreens />}
        </Stack>
      </Box>
    </Page>
  );
}

function Chosen() {
  const query = useOverview();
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
