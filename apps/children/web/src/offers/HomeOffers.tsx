import { childPaths, offerQuestion } from '@hearth/children-contract';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Button,
  Card,
  Empty,
  Loaded,
  Muted,
  Page,
  Rows,
  say,
  t,
  useHomeId,
  useList,
  useUrlState,
} from '@hearth/web';
import { LinkRow, Pager } from '@hearth/web/records';
import { mdiHomeHeart } from '@mdi/js';
import { HomeOfferPage, standingOf } from './HomeOfferPage';
import { aboutThen, ageAndGender } from './words';

function List() {
  const offers = useList('/api/children/providers/{providerId}/offers', {
    path: { providerId: useHomeId() },
    query: { page: useUrlState().page },
  });
  return (
    <Page
      title={t('Offers')}
      actions={
        <Button variant="outlined" href={homePaths.availability}>
          {t('Availability')}
        </Button>
      }
    >
      <Loaded query={offers}>
        {({ items, ...paging }) =>
          items.length === 0 ? (
            <Empty title={t('Nothing here yet')}>
              {t('When a worker asks whether you can take a child, the offer appears here.')}
            </Empty>
          ) : (
            <>
              <Card flush>
                <Rows aria-label={t('Offers')}>
                  {items.map((offer) => {
                    const [tone, standing] = standingOf(offer);
                    return (
                      <LinkRow
                        key={offer.id}
                        href={`${childPaths.homeOffers}?id=${offer.id}`}
                        title={say(offerQuestion(offer.kind, offer.children.length))}
                        icon={{ path: mdiHomeHeart, tone }}
                      >
                        <Muted>
                          {[
                            ...offer.children.map(ageAndGender),
                            aboutThen(offer.beginDate, null),
                          ].join(' · ')}
                        </Muted>
                        <Muted>{standing}</Muted>
                      </LinkRow>
                    );
                  })}
                </Rows>
              </Card>
              <Pager {...paging} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

export function HomeOffers() {
  const id = useUrlState().search.get('id');
  return id ? <HomeOfferPage key={id} id={id} /> : <List />;
}
