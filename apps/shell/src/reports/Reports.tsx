import { figureKinds, figureNames, figureSplits, type FigureName } from '@hearth/contracts';
import { Button, Loaded, Page, Part, t, Typography, useRead, useUrlState } from '@hearth/web';
import { TabBar, Unavailable } from '@hearth/web/records';
import { useAsked } from './asked';
import { FigureRows } from './FigureRows';
import { Filters } from './Filters';
import { Groups } from './Groups';
import { NeedsYou } from './NeedsYou';
import { Tiles } from './Tiles';
import { monthInSentence, monthName, splitNames } from './words';

const headlines: FigureName[] = ['visits-on-time', 'checks-lapsed', 'open-beds', 'time-to-reply'];
const others = figureNames.filter((figure) => !headlines.includes(figure));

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
            <Tiles figures={headlines} items={answer.items} across={4} />
          </>
        )}
      </Loaded>
      <Groups title={t('Visits on time, by month')} figure="visits-on-time" by="month" />
      {figures.data && (
        <Part title={t('More figures')}>
          <Tiles figures={others} items={figures.data.items} across={3} />
        </Part>
      )}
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

      actions={<Button href={linkTo()}>{t('All figures')}</Button>}
    >
      <Typography>{t(hint)}</Typography>
      <Filters />
      <TabBar
        label={t('Compare by')}
        parameter="by"
        current={by}
        tabs={splits.map((name) => ({ name, label: splitNames()[name] }))}
      >
        <Groups
          title={
            onlyNow
              ? t('Today')
              : by === 'month'
                ? t('The year up to {{month}}', { month: monthInSentence(query.month) })
                : month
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
