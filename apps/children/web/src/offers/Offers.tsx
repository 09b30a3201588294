import { childPaths } from '@hearth/children-contract';
import {
  Button,
  Day,
  Empty,
  formatMoment,
  Page,
  Status,
  t,
  Unseen,
  useList,
  useUrlState,
} from '@hearth/web';
import { PagedTable } from '@hearth/web/records';
import { isOpen, namesOf, OfferPage, states } from './OfferPage';

function List() {
  return (
    <Page
      title={t('Placement offers')}
      actions={
        <Button variant="contained" href={`${childPaths.placeChild}?child=`}>
          {t('Find a home for a child')}
        </Button>
      }
    >
      <PagedTable
        query={useList('/api/children/offers', { query: { page: useUrlState().page } })}
        label={t('Placement offers')}
        columns={[
          {
            label: t('Children'),
            cell: (offer) =>
              offer.kind === 'Respite'
                ? t('{{name}} (respite)', { name: namesOf(offer) })
                : namesOf(offer),
          },
          {
            label: t('Status'),
            cell: (offer) =>
              isOpen(offer) && offer.homes.some(({ answer }) => answer === 'yes') ? (
                <Status tone="waiting">{t('Ready to confirm')}</Status>
              ) : (
                <Status tone={states[offer.state].tone}>{t(states[offer.state].label)}</Status>
              ),
          },
          {
            label: t('Answers'),
            cell: ({ homes }) =>
              t('{{yes}} of {{asked}} said yes', {
                yes: homes.filter(({ answer }) => answer === 'yes').length,
                asked: homes.length,
              }),
          },
          { label: t('Arriving'), cell: ({ beginDate }) => <Day date={beginDate} /> },
          { label: t('Deadline'), cell: ({ deadline }) => formatMoment(deadline) },
        ]}
        actions={(offer) => (
          <Button href={`${childPaths.offers}?id=${offer.id}`}>
            {t('View')}
            <Unseen> {namesOf(offer)}</Unseen>
          </Button>
        )}
        empty={
          <Empty title={t('Nothing here yet')}>
            {t('Under Homes for this child, tick some homes and send them an offer.')}
          </Empty>
        }
      />
    </Page>
  );
}

export function Offers() {
  const id = useUrlState().search.get('id');
  return id ? <OfferPage key={id} id={id} /> : <List />;
}
