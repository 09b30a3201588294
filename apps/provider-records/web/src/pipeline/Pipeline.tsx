import {
  applicationStates,
  purposes,
  stageNames,
  stages,
  type Purpose,
  type Stage,
} from '@hearth/provider-records-contract';
import {
  ButtonBase,
  Empty,
  formatDay,
  Muted,
  Status,
  t,
  tones,
  Typography,
  useList,
  useUrlState,
  CheckInput,
  type Answer,
} from '@hearth/web';
import { Bar, Grid, PagedTable, SearchInput, type TableColumn } from '@hearth/web/records';
import { useState } from 'react';
import { useScope } from '../todos/scope';
import { Filter } from './Filter';
import { HomeLink } from './HomeLink';

type Applicant = Answer<'/api/provider-records/licensing/pipeline'>['items'][number];

const withAgency: Stage[] = ['verify', 'ready', 'approval'];

const StageOf = ({ stage, status, reason }: Applicant) => (
  <>
    <Status tone={stage && withAgency.includes(stage) ? 'waiting' : 'neutral'}>
      {t(stage ? stages[stage] : applicationStates[status])}
    </Status>
    {reason && <Muted>{reason}</Muted>}
  </>
);

const Progress = ({ done, items }: Applicant) =>
  items === 0 ? (
    t('No template is on')
  ) : (
    <>
      {t('{{done}} of {{total}} done', { done, total: items })}
      <Bar share={done / items} />
    </>
  );

const columns = (ended: boolean): TableColumn<Applicant>[] => [
  { label: t('Home'), cell: (one) => <HomeLink id={one.providerId} name={one.providerName} /> },
  { label: t('Stage'), cell: StageOf },
  { label: t('Purpose'), cell: ({ purpose }) => t(purposes[purpose]) },
  ...(ended
    ? [{ label: t('Date'), cell: ({ since }: Applicant) => formatDay(since) }]
    : [
        { label: t('Progress'), cell: Progress },
        { label: t('Days waiting'), cell: ({ days }: Applicant) => days },
      ]),
  { label: t('Worker'), cell: ({ workerName }) => workerName },
];

function Stages({ counts, chosen }: { counts?: Record<string, number>; chosen?: string }) {
  const { change } = useUrlState();
  return (
    <Grid
      width="6.25rem"
      role="group"
      aria-label={t('Stage')}
      sx={{ gap: 1, alignItems: 'stretch' }}
    >
      {stageNames.map((stage) => (
        <ButtonBase
          key={stage}
          aria-pressed={stage === chosen}
          onClick={() => change({ stage: stage === chosen ? null : stage, page: null })}
          sx={{
            ...{ flexDirection: 'column', justifyContent: 'start', p: 1, borderRadius: 1 },
            ...{ border: 1, borderColor: 'divider', bgcolor: 'background.paper' },
            ...(stage === chosen && { ...tones.neutral, boxShadow: 'inset 0 0 0 2px' }),
          }}
        >
          <Typography component="span" variant="h2">
            {counts?.[stage] ?? '–'}
          </Typography>
          <Typography component="span" variant="body2">
            {t(stages[stage])}
          </Typography>
        </ButtonBase>
      ))}
    </Grid>
  );
}

export function Pipeline() {
  const { oneOf, page, change } = useUrlState();
  const [search, setSearch] = useState('');
  const stage = oneOf('stage', [...stageNames, 'ended']);
  const purpose = oneOf('purpose', Object.keys(purposes) as Purpose[]);
  const list = useList('/api/provider-records/licensing/pipeline', {
    query: { scope: useScope(), stage, purpose, search: search || undefined, page },
  });
  return (
    <>
      <Stages counts={list.data?.counts} chosen={stage} />
      <Grid>
        <SearchInput label={t('Name or number')} onSearch={setSearch} />
        <Filter
          name="purpose"
          label={t('Purpose')}
          options={Object.entries(purposes).map(([value, label]) => [value, t(label)] as const)}
        />
        <CheckInput
          label={t('Denied, withdrawn and closed')}
          checked={stage === 'ended'}
          onChange={(ended) => change({ stage: ended ? 'ended' : null, page: null })}
        />
      </Grid>
      <PagedTable
        query={list}
        label={t('Applications')}
        columns={columns(stage === 'ended')}
        empty={
          <Empty title={t('No applications here')}>
            {t('One appears when a lead becomes a home, and 90 days before a license ends.')}
          </Empty>
        }
      />
    </>
  );
}
