import { Button, Empty, Inline, t, TextInput, useUrlState, withSearch } from '@hearth/web';
import { DownloadButton, Grid } from '@hearth/web/lists';
import type { SubmitEvent } from 'react';
import { Listing, ReaderPage } from '../items/Listing';
import { ItemRows } from '../items/cards';
import { readerTimeZone } from '../items/when';
import { useReader } from '../published/use-published';

interface Days {
  from?: string;
  to?: string;
}

function DateFilter({ from, to, error }: Days & { error?: string }) {
  const { change } = useUrlState();
  function filter(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    change({ from: String(form.get('from')), to: String(form.get('to')), page: null });
  }
  const inputProps = { min: '1900-01-01', max: '2199-12-31' };
  return (
    <form onSubmit={filter}>
      <Grid width="9.5rem">
        <TextInput
          type="date"
          name="from"
          label={t('Start date')}
          defaultValue={from}
          inputProps={inputProps}
        />
        <TextInput
          type="date"
          name="to"
          label={t('End date')}
          defaultValue={to}
          {...{ error, inputProps }}
        />
        <Inline>
          <Button type="submit" variant="outlined">
            {t('Filter')}
          </Button>
          {(from ?? to) && (
            <Button onClick={() => change({ from: null, to: null, page: null })}>
              {t('Clear')}
            </Button>
          )}
        </Inline>
      </Grid>
    </form>
  );
}

export function Events() {
  const { search } = useUrlState();
  const reader = useReader();
  const [from, to] = [search.get('from') ?? undefined, search.get('to') ?? undefined];
  const backward = from && to && to < from;
  const days = { from, to, timeZone: readerTimeZone() };
  const calendar = withSearch('/api/content-management/calendar', {
    ...reader,
    ...days,
    pageSize: 200,
  });
  return (
    <ReaderPage title={t('Upcoming events')} lead={t('Times are shown in your own time zone.')}>
      <DateFilter
        key={`${from} ${to}`}
        {...{ from, to }}
        error={backward ? t('This cannot be before the start date') : undefined}
      />
      {!backward && (
        <Listing
          of={{ kind: 'events', ...days }}
          empty={
            <Empty title={t('No events')}>
              {(from ?? to)
                ? t('Try other dates.')
                : t('Events appear here once they are planned.')}
            </Empty>
          }
        >
          {(items) => (
            <>
              <ItemRows items={items} />
              <Inline>
                <DownloadButton variant="outlined" url={calendar} name={`${t('Events')}.ics`}>
                  {t('Add these to my calendar')}
                </DownloadButton>
              </Inline>
            </>
          )}
        </Listing>
      )}
    </ReaderPage>
  );
}
