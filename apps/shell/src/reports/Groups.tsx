import {
  figureKinds,
  type FigureGroup,
  type FigureName,
  type FigureSplit,
} from '@hearth/contracts';
import { Button, Empty, Link, Loaded, Part, pathQuery, say, t, useQuery } from '@hearth/web';
import { DataTable } from '@hearth/web/records';
import { useState } from 'react';
import { figurePath, useAsked } from './asked';
import { Bars, Columns } from './Chart';
import { groupName, monthName, splitNames, valueText } from './words';

interface GroupsProps {
  title: string;
  figure: FigureName;
  by: FigureSplit;
}

/** One figure's chart, or its table. */
export function Groups({ title, figure, by }: GroupsProps) {
  const { query, linkTo } = useAsked();
  const [asTable, setAsTable] = useState(false);
  const groups = useQuery(
    pathQuery<{ items: FigureGroup[] }>(figurePath(figure, 'groups'), { ...query, figure, by }),
  );
  const { unit, label } = figureKinds[figure];

  function show(items: FigureGroup[]) {
    if (items.length === 0)
      return (
        <Empty title={t('Nothing to measure')}>{t('Try another month, or fewer filters.')}</Empty>
      );
    const longest = unit === 'share' ? 100 : Math.max(1, ...items.map(({ value }) => value ?? 0));
    const marks = items.map(({ id, name, value, detail }) => ({
      id,
      name: groupName(by, { id, name }),
      short: by === 'month' ? monthName(id, { month: 'short' }) : '',
      text: valueText(unit, value),
      detail: detail && say(detail),
      share: value === null ? null : value / longest,
      href: linkTo({ figure, [by]: id }),
      current: id === query[by],
    }));
    if (!asTable) return by === 'month' ? <Columns marks={marks} /> : <Bars marks={marks} />;
    return (
      <DataTable
        label={title}
        items={marks}
        columns={[
          { label: splitNames()[by], cell: ({ name, href }) => <Link href={href}>{name}</Link> },
          { label: t(label), cell: ({ text }) => text },
          ...(unit === 'count'
            ? []
            : [
                {
                  label: t('Details', { context: 'more' }),
                  cell: ({ detail }: (typeof marks)[number]) => detail,
                },
              ]),
        ]}
      />
    );
  }

  return (
    <Part
      title={title}
      actions={
        <Button onClick={() => setAsTable(!asTable)}>
          {asTable ? t('Show as a chart') : t('Show as a table')}
        </Button>
      }
    >
      <Loaded query={groups}>{({ items }) => show(items)}</Loaded>
    </Part>
  );
}
