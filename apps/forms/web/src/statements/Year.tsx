import { capitalized, formatCents } from '@hearth/contracts';
import {
  Button,
  Card,
  dateFormat,
  Empty,
  Inline,
  Loaded,
  Part,
  t,
  Typography,
  useHomeId,
  useList,
  useToday,
  useUrlState,
} from '@hearth/web';
import { Bar, Grid } from '@hearth/web/records';

const monthName = (month: string | null) =>
  capitalized(dateFormat({ month: 'long', timeZone: 'UTC' }).format(new Date(`${month}-01`)));

/** A list of amounts, each over a bar of its size. */
function Bars({ title, sums }: { title: string; sums: { name: string; total: number }[] }) {
  const largest = Math.max(1, ...sums.map(({ total }) => total));
  return (
    <Card>
      <Part title={title}>
        {sums.map(({ name, total }) => (
          <div key={name}>
            <Inline sx={{ justifyContent: 'space-between' }}>
              <span>{name}</span>
              <b>{formatCents(total)}</b>
            </Inline>
            <Bar share={total / largest} />
          </div>
        ))}
      </Part>
    </Card>
  );
}

export function Year() {
  const { search, change } = useUrlState();
  const latest = Number(useToday().slice(0, 4));
  const year = Number(/^20\d\d$/.exec(search.get('year') ?? '')?.[0] ?? latest);
  const totals = useList('/api/forms/providers/{providerId}/payment-totals', {
    path: { providerId: useHomeId() },
    query: { year },
  });
  return (
    <Loaded query={totals}>
      {({ total, months, children }) => (
        <>
          <Inline sx={{ justifyContent: 'space-between' }}>
            <Typography variant="h2" role="status" component="p">
              {t('Paid in {{year}}: {{total}}', { year: String(year), total: formatCents(total) })}
            </Typography>
            <span>
              <Button onClick={() => change({ year: year - 1 })}>{t('Earlier')}</Button>
              <Button disabled={year >= latest} onClick={() => change({ year: year + 1 })}>
                {t('Later')}
              </Button>
            </span>
          </Inline>
          {months.length === 0 ? (
            <Empty title={t('No payments in this year')}>
              {t('They appear here as statements come in.')}
            </Empty>
          ) : (
            <Grid width="20rem" sx={{ alignItems: 'start' }}>
              <Bars
                title={t('By month')}
                sums={months.map((sum) => ({
                  ...sum,
                  name: monthName(sum.name),
                }))}
              />
              <Bars
                title={t('By child')}
                sums={children.map((sum) => ({ ...sum, name: sum.name ?? t('Not for one child') }))}
              />
            </Grid>
          )}
        </>
      )}
    </Loaded>
  );
}
