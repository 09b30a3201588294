import type { Match, OfferDraft } from '@hearth/children-contract';
import { EDIT_RECORDS } from '@hearth/contracts';
import {
  CheckInput,
  Empty,
  Inline,
  Loaded,
  PhoneLink,
  t,
  TextInput,
  tones,
  useCan,
  useList,
  useQuery,
  useRead,
  useToday,
  useUrlState,
} from '@hearth/web';
import { FormButton, Grid, PagedTable, SearchInput, Sheet, useOpenForm } from '@hearth/web/records';
import { useState } from 'react';
import { Offering, OpenOffers } from '../offers/Offering';
import { Phrases } from './Phrases';
import { MATCHES, matchQuery, PlacingForm, wholeDays, type Placing } from './PlacingForm';
import { toggled, useSought } from './seeking';

function InHome({ homeId, ...placing }: Placing & { homeId: string; onClose: () => void }) {
  const match = useQuery(matchQuery(placing, homeId));
  return (
    <Sheet title={match.data?.items[0]?.name ?? t('Home')} onClose={placing.onClose}>
      <Loaded query={match}>
        {({ items: [home] }) => home && <PlacingForm {...placing} home={home} />}
      </Loaded>
    </Sheet>
  );
}

function Ranking({ child, kind, days, company }: Placing & { company: OfferDraft['children'] }) {
  const [search, setSearch] = useState('');
  const { form, rowId } = useOpenForm();
  const [ticked, setHomeIds] = useState((form === 'offer' && rowId?.split(',')) || []);
  // The home of a sibling who goes along has no row.
  const homeIds = ticked.filter((id) => !company.some(({ homeId }) => homeId === id));
  const along =
    company
      .slice(1)
      .map(({ id }) => id)
      .join() || undefined;
  const matches = useList(MATCHES, {
    path: { childId: child.id },
    query: { kind, search, with: along, ...days, page: useUrlState().page },
  });
  const tick = ({ id, name }: Match) => (
    <CheckInput
      label={name}
      checked={homeIds.includes(id)}
      onChange={(on) => setHomeIds(toggled(homeIds, id, on))}
    />
  );
  const placeHere = ({ id, name }: Match) => (
    <FormButton opens="place" rowId={id} about={name}>
      {t('Place here')}
    </FormButton>
  );
  return (
    <>
      <Grid role="search">
        <SearchInput
          label={t('Find a home by name or number, in any state')}
          onSearch={setSearch}
        />
      </Grid>
      <Offering {...{ kind, company, days, homeIds }} />
      <PagedTable
        query={matches}
        label={t('Homes')}
        columns={[
          { label: t('Home'), cell: tick },
          { label: t('Phone'), cell: ({ phone }) => phone && <PhoneLink phone={phone} /> },
          {
            label: t('Reasons'),
            cell: ({ reasons, notes }) => (
              <>
                <Phrases phrases={reasons} />
                {notes.length > 0 && <Phrases phrases={notes} color={tones.waiting.color} />}
              </>
            ),
          },
          {
            label: t('Warnings'),
            cell: ({ warnings }) =>
              warnings.length > 0 ? (
                <Phrases phrases={warnings} color={tones.waiting.color} />
              ) : (
                t('None')
              ),
          },
        ]}
        // It places one child, and so would leave a ticked sibling behind.
        actions={useCan(EDIT_RECORDS) && !along ? placeHere : undefined}
        empty={
          <Empty title={t('No home matches')}>
            {t('Search by name to see the homes of other states.')}
          </Empty>
        }
      />
    </>
  );
}

/** Asks when a home is needed and for whom, and then ranks the homes. */
export function Matches({ child, kind }: Omit<Placing, 'days'>) {
  const draft = useRead('/api/children/children/{childId}/offer-draft', {
    path: { childId: child.id },
    query: { kind },
  });
  const [today, edits, { search }] = [useToday(), useCan(EDIT_RECORDS), useUrlState()];
  const [from, setFrom] = useSought('from', kind === 'Primary' ? today : '');
  const [to, setTo] = useSought('to');
  const [along, setAlong] = useSought('with');
  const { form, rowId, close } = useOpenForm();
  const days = wholeDays({ beginDate: from, endDate: kind === 'Respite' ? to : undefined });
  const reversed = Boolean(days.beginDate && days.endDate && days.endDate < days.beginDate);
  const known = days.beginDate && (kind === 'Primary' || days.endDate) && !reversed;
  // An offer or a request has settled the days already.
  const settled = search.has('offer') || search.has('request');
  const alongIds = along.split(',').filter(Boolean);
  return (
    <>
      <Grid>
        <TextInput
          type="date"
          label={t('Beds needed from')}
          value={from}
          readOnly={settled}
          onChange={({ target }) => setFrom(target.value)}
        />
        {kind === 'Respite' && (
          <TextInput
            type="date"
            label={t('Beds needed until')}
            value={to}
            readOnly={settled}
            error={reversed ? t('This cannot be before the first day') : undefined}
            onChange={({ target }) => setTo(target.value)}
          />
        )}
      </Grid>
      <Loaded query={draft}>
        {({ children, openOffers }) => (
          <>
            {children.length > 1 && (
              <Inline sx={{ columnGap: 3 }}>
                {children.slice(1).map(({ id, name }) => (
                  <CheckInput
                    key={id}
                    label={t('Together with {{name}}', { name })}
                    checked={alongIds.includes(id)}
                    readOnly={search.has('offer')}
                    onChange={(on) => setAlong(toggled(alongIds, id, on).join())}
                  />
                ))}
              </Inline>
            )}
            <OpenOffers ids={openOffers} />
            {known ? (
              <Ranking
                {...{ child, kind, days }}
                company={children.filter(({ id }) => id === child.id || alongIds.includes(id))}
              />
            ) : (
              <Empty title={t('Enter the dates first')}>
                {t('Which homes have a bed, and are available, depends on the days.')}
              </Empty>
            )}
          </>
        )}
      </Loaded>
      {edits && form === 'place' && rowId && (
        <InHome {...{ child, kind, days }} homeId={rowId} onClose={close} />
      )}
      {edits && form === 'elsewhere' && (
        <Sheet title={t('Another place')} onClose={close}>
          <PlacingForm {...{ child, kind, days }} onClose={close} />
        </Sheet>
      )}
    </>
  );
}
