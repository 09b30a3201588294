import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { Card, Inline } from '../ui/Card';
import { headingOf, type ListProps } from './columns';
import { Facts } from './Facts';

export function CardList<Item extends { id: string }>({
  label,
  columns,
  items,
  actions,
}: ListProps<Item>) {
  const heading = headingOf(columns);
  const factsOf = (item: Item) =>
    columns
      .filter((column) => column !== heading)
      .map((column) => ({ label: column.label, value: column.cell(item) }))
      .filter(({ value }) => value !== null);
  return (
    <Stack component="ul" aria-label={label} spacing={1.5} sx={{ listStyle: 'none', m: 0, p: 0 }}>
      {items.map((item) => (
        <li key={item.id}>
          <Card>
            <Typography component="div" variant="h3" sx={{ mb: 1.25 }}>
              {heading?.cell(item)}
            </Typography>
            <Facts facts={factsOf(item)} />
            {actions && <Inline sx={{ gap: 0, mx: -1, mt: 0.5, mb: -1 }}>{actions(item)}</Inline>}
          </Card>
        </li>
      ))}
    </Stack>
  );
}
