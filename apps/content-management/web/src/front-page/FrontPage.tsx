import { contentPaths } from '@hearth/content-management-contract';
import { can, isFamily, READ_RECORDS } from '@hearth/contracts';
import { Button, CallerContext, Loaded, Page, Stack, t, usePortal } from '@hearth/web';
import { Grid } from '@hearth/web/lists';
import { use } from 'react';
import { Latest, seeAll } from '../items/Listing';
import { Previewing } from '../published/Previewing';
import { StateChoice } from '../published/StateChoice';
import { usePublished, useReader } from '../published/use-published';
import { PageTexts } from '../resources/PageTexts';
import { Carousel } from './Carousel';
import { HelpfulLinks } from './HelpfulLinks';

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

      {staff && !can(caller, READ_RECORDS) && (
        <Button
          variant="contained"
          href={contentPaths.editAnnouncements}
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
              <Button href={caller ? contentPaths.events : contentPaths.event}>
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
                more={seeAll(contentPaths.forms, t('Downloadable forms'))}
              />
              <Latest
                title={t('Help')}
                of={{ kind: 'help' }}
                more={seeAll(contentPaths.publicHelp, t('Help'))}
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
