import {
  figureKinds,
  type FigureName,
  type FigureRow,
  type FigureUnit,
  type Page,
} from '@hearth/contracts';
import {
  Empty,
  formatDay,
  Link,
  Part,
  pathQuery,
  say,
  Status,
  t,
  useQuery,
  useToday,
  useUrlState,
  withSearch,
} from '@hearth/web';
import { DownloadButton, PagedTable, type TableColumn } from '@hearth/web/records';
import { figurePath, useAsked } from './asked';
import { monthInSentence, valueText } from './words';

function amountColumns(unit: FigureUnit, today: string): TableColumn<FigureRow>[] {
  if (unit === 'share') {
    const cell = ({ amount, day }: FigureRow) =>
      amount ? (
        <Status tone="done">{t('Yes')}</Status>
      ) : day < today ? (
        <Status tone="overdue">{t('No')}</Status>
      ) : (
        <Status tone="waiting">{t('Not yet')}</Status>
      );
    return [{ label: t('On time'), cell }];
  }
  if (unit === 'rate') return [{ label: t('Days'), cell: ({ base }) => base }];
  const cell = ({ amount }: FigureRow) =>
    amount === null ? <Status tone="waiting">{t('Waiting')}</Status> : valueText(unit, amount);
  return [{ label: unit === 'count' ? t('How many') : t('Time taken'), cell }];
}

/** What one figure of one month was worked out from. */
export function FigureRows({ figure }: { figure: FigureName }) {
  const asked = { ...useAsked().query, figure };
  const [{ page }, today] = [useUrlState(), useToday()];
  const rows = useQuery(pathQuery<Page<FigureRow>>(figurePath(figure, 'rows'), { ...asked, page }));
  const { unit, onlyNow } = figureKinds[figure];
  const title = onlyNow
    ? t('The rows of today')
    : t('The rows of {{month}}', { month: monthInSentence(asked.month) });
  const download = (format: string) =>
    withSearch(figurePath(figure, 'export'), { ...asked, format });
  return (
    <Part
      title={title}
      actions={
        <>
          <DownloadButton url={download('csv')}>CSV</DownloadButton>
          <DownloadButton url={download('xlsx')}>Excel</DownloadButton>
        </>
      }
    >
      <PagedTable
        label={title}
        query={rows}
        empty={
          <Empty title={t('Nothing to list')}>{t('Try another month, or fewer filters.')}</Empty>
        }
        columns={[
          {
            label: t('What'),
            cell: ({ title, link, providerId }) => (
              <Link href={withSearch(link, { provider: providerId })}>{say(title)}</Link>
            ),
          },
          { label: t('Home'), cell: ({ providerName }) => providerName },
          { label: t('Worker'), cell: ({ workerName }) => workerName },
          { label: t('County'), cell: ({ county }) => county },
          { label: t('Date'), cell: ({ day }) => formatDay(day) },
          ...amountColumns(unit, today),
        ]}
      />
    </Part>
  );
}
