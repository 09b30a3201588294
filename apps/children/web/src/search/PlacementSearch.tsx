import { childPaths } from '@hearth/children-contract';
import { counted, isFamily } from '@hearth/contracts';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Button,
  Empty,
  Muted,
  Page,
  readQuery,
  Spoken,
  t,
  term,
  Unseen,
  useCaller,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { PagedTable } from '@hearth/web/records';
import { criteria, Filters, type Criteria } from './Filters';

export function PlacementSearch() {
  const { search, page } = useUrlState();
  const family = isFamily(useCaller());
  const searched = Object.fromEntries(
    criteria.map((name) => [name, search.get(name) ?? '']),
  ) as Criteria;
  const query = {
    ...Object.fromEntries(Object.entries(searched).filter(([, value]) => value)),
    page,
  };
  const waiting = useQuery({
    ...readQuery('/api/children/waiting', { query }),
    select: (found) => ({
      ...found,
      items: found.items.map((child) => ({ ...child, childId: child.id, id: child.reference })),
    }),
  });
  return (
    <Page
      title={t('Placement search')}
      lead={
        family
          ? t('Children who need a home. To ask about one, give your worker the reference.')
          : t('Children who have no placement, or who wait for adoption.')
      }
    >
      <Filters key={JSON.stringify(searched)} searched={searched} />
      {waiting.data && (
        <Muted component="div">
          <Spoken>
            {t('Found: {{total}}', { total: counted(waiting.data.total, waiting.data.more) })}
          </Spoken>
        </Muted>
      )}
      <PagedTable
        query={waiting}
        label={t('Waiting children')}
        columns={[
          {
            label: t('Child'),
            cell: ({ name, reference }) =>
              name ? (
                <>
                  {name}
                  <Muted>{reference}</Muted>
                </>
              ) : (
                reference
              ),
          },
          { label: t('Age'), cell: ({ age }) => age },
          { label: t('Gender'), cell: ({ gender }) => gender && t(gender) },
          { label: t('Race'), cell: ({ race }) => race && term(race) },
          { label: t('County'), cell: ({ county }) => county },
          {
            label: t('Level of care'),
            cell: ({ levelOfCare }) => levelOfCare && term(levelOfCare),
          },
          {
            label: t('Waiting for'),
            cell: ({ seeksAdoption }) => (seeksAdoption ? t('Adoption') : t('A foster home')),
          },
        ]}
        actions={({ childId, name, reference }) => (
          <Button
            href={childId ? `${childPaths.placeChild}?child=${childId}` : homePaths.contactWorker}
          >
            {childId ? t('Homes for this child') : t('Ask my worker')}
            <Unseen> {name ?? reference}</Unseen>
          </Button>
        )}
        empty={
          <Empty title={t('No result found')}>
            {t('Try more ages, or the contiguous counties.')}
          </Empty>
        }
      />
    </Page>
  );
}
