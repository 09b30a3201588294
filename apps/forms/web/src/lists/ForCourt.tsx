import { Card, Part, t, TextInput, useHomeId, useToday, withSearch } from '@hearth/web';
import { DownloadButton, Grid } from '@hearth/web/records';
import { useState } from 'react';

export function ForCourt({ childId, first }: { childId: string; first: string }) {
  const [from, setFrom] = useState(first);
  const [to, setTo] = useState(useToday());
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
          <DownloadButton
            variant="outlined"
            url={url}
            name="Daily logs.pdf"
            disabled={!from || !to}
          >
            {t('Download')}
          </DownloadButton>
        </Grid>
      </Part>
    </Card>
  );
}
