import { figureKinds, figureNames, figureSplits, type FigureName } from '@hearth/contracts';
import { Button, Loaded, Page, t, useRead, useUrlState } from '@hearth/web';
import { TabBar, Unavailable } from '@hearth/web/records';
import { useAsked } from './asked';
import { FigureRows } from './FigureRows';
import { Filters } from './Filters';
import { Groups } from './Groups';
import { NeedsYou } from './NeedsYou';
import { Tiles } from './Tiles';
import { monthName, splitNames } from './words';

function Overview() {
  const figures = useRead('/api/figures', { query: useAsked().query });
  return (
    <Page
      title={t('Reports')}
      lead={t('Open a figure for its definition, its chart and its rows.')}
    >
      <Filters />
      <Loaded query={figures}>
        {(answer) => (
          <>
            <Unavailable list={answer} />
            <Tiles items={answer.items} />
          </>
        )}
      </Loaded>
      <Groups title={t('Visits on time, by month')} figure="visits-on-time" by="month" />
      <NeedsYou />
    </Page>
  );
}

function OneFigure({ figure }: { figure: FigureName }) {
  const { label, hint, onlyNow } = figureKinds[figure];
  const { query, linkTo } = useAsked();
  const splits = figureSplits.filter((by) => !(onlyNow && by === 'month'));
  const by = useUrlState().oneOf('by', splits) ?? (onlyNow ? 'team' : 'month');
  const month = monthName(query.month);
  return (
    <Page
      title={t(label)}
      lead={t(hint)}
      actions={<Button href={linkTo()}>{t('All figures')}</Button>}
    >
      <Filters />
      <TabBar
        label={t('Compare by')}
        parameter="by"
        current={by}
        tabs={splits.map((name) => ({ name, label: splitNames()[name] }))}
      >
        <Groups
          title={
            onlyNow ? t('Today') : by === 'month' ? t('The year up to {{month}}', { month }) : month
          }
          {...{ figure, by }}
        />
      </TabBar>
      <FigureRows figure={figure} />
    </Page>
  );
}

export function Reports() {
  const figure = useUrlState().oneOf('figure', figureNames);
  return figure ? <OneFigure figure={figure} /> : <Overview />;
}
