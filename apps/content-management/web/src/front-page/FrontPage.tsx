import { can, isFamily } from '@hearth/contracts';
import { Button, CallerContext, Loaded, Page, Stack, t, usePortal } from '@hearth/web';
import { Grid, Previewing, StateChoice, usePublished, useReader } from '@hearth/web/records';
import { use } from 'react';
import { Latest, seeAll } from '../items/Listing';
import { PageTexts } from '../resources/PageTexts';
import { Carousel } from './Carousel';
import { FirstSteps } from './FirstSteps';
import { HelpfulLinks } from './HelpfulLinks';
import { Waiting } from './Waiting';

export function FrontPage() {
  const caller = use(CallerContext);
  const { as } = useReader();
  const agency = usePortal().data?.agencyName;
  const slides = usePublished({ kind: 'slides', pageSize: 200 });
  // What is under the slides loads along with them, unseen, so that they push nothing away.
  const below = { visibility: slides.isFetched ? 'visible' : 'hidden' };
  const visitor = !caller || as === 'visitor';
  const staff = caller !== null && !isFamily(caller) && !as;
  return (
    <Page
      title={t('Welcome')}
      heading={agency && t('Welcome to {{agency}}', { agency })}
      actions={visitor && <StateChoice />}
    >
      <Previewing />
      {staff && can(caller, 'agency:manage') && <FirstSteps />}
      {staff && can(caller, 'records:read') && <Waiting />}
      {staff && !can(caller, 'records:read') && (
        <Button
          variant="contained"
          href="/contentmanage/manageannouncements"
          sx={{ alignSelf: 'flex-start' }}
        >
          {t('Edit content')}
        </Button>
      )}
      <Loaded query={slides}>
        {({ items }) =>
          items.length > 0 && <Carousel key={items.map(({ id }) => id).join()} slides={items} />
        }
      </Loaded>
      <Grid
        width="22rem"
        sx={{ alignItems: 'start', gap: 2.5, '& > :empty': { display: 'none' }, ...below }}
      >
        <Stack spacing={2.5} useFlexGap>
          <Latest
            title={t('Upcoming events')}
            of={{ kind: 'events', first: 'featured' }}
            more={
              <Button href={caller ? '/secure/eventscalender' : '/secure/detailview-event'}>
                {t('All events')}
              </Button>
            }
          />
          <Latest title={t('Announcements')} of={{ kind: 'announcements', pageSize: 3 }} />
        </Stack>
        <Stack spacing={2.5} useFlexGap>
          <HelpfulLinks withWorker={!staff} />
          {visitor && (
            <>
              <Latest
                title={t('Downloadable forms')}
                of={{ kind: 'forms' }}
                more={seeAll('/resources/forms', t('Downloadable forms'))}
              />
              <Latest
                title={t('Help')}
                of={{ kind: 'help' }}
                more={seeAll('/resources/help', t('Help'))}
              />
            </>
          )}
          <PageTexts page="about" />
        </Stack>
      </Grid>
      {slides.isFetched && <PageTexts page="disclaimer" />}
    </Page>
  );
}
