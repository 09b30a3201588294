import { Card, Part, t, TextInput, useHomeId, useToday, withSearch } from '@hearth/web';
import { DownloadButton, Grid } from '@hearth/web/records';
import { useState } from 'react';

/** It starts with the month from `first` to `last`, as far as that has come. */
export function ForCourt({
  childId,
  first,
  last,
}: {
  childId: string;
  first: string;
  last: string;
}) {
  const today = useToday();
  const [from, setFrom] = useState(first);
  const [to, setTo] = useState(first <= today && today < last ? today : last);
  const url = withSearch(`/api/forms/providers/${useHomeId()}/log-book/pdf`, {
    child: childId,
    from,
    to,
  });
  return (
    <Card>
      <Part title={t('One PDF for court')}>
        <Grid width="9rem">
          <TextInput
            type="date"
            label={t('First day')}
            value={from}
            onChange={({ target }) => setFrom(target.value)}
          />
          <TextInput
            type="date"
            label={t('Last day')}
            value={to}
            onChange={({ target }) => setTo(target.value)}
          />
          <DownloadButton variant="outlined" url={url} disabled={!from || !to}>
            {t('Download')}
          </DownloadButton>
        </Grid>
      </Part>
    </Card>
  );
}
