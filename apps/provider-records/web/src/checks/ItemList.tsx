import { itemTitle, type ChecklistItem } from '@hearth/provider-records-contract';
import { Box, ButtonBase, Card, Muted, Part, Rows, say, t, Typography } from '@hearth/web';
import { useOpenForm } from '@hearth/web/records';
import { detailOf, ItemStatus, keyOf, toVerify } from './standing';

function Row({ item }: { item: ChecklistItem }) {
  const { open } = useOpenForm();
  return (
    <li>
      <ButtonBase
        aria-haspopup="dialog"
        onClick={() => open('item', keyOf(item))}
        sx={{
          width: '100%',
          gap: 1.5,
          px: 2,
          py: 1.25,
          textAlign: 'left',
          '&:hover': { bgcolor: 'action.hover' },
        }}
      >
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography sx={{ fontWeight: 600 }}>{say(itemTitle(item))}</Typography>
          <Muted>{detailOf(item)}</Muted>
        </Box>
        <ItemStatus item={item} />
      </ButtonBase>
    </li>
  );
}

function groupOf(item: ChecklistItem) {
  if (toVerify(item).length > 0) return 'staff';
  if (item.waitingOn === 'supervisor') return 'staff';
  if (item.waitingOn === 'signature') return 'family';
  return item.waitingOn ?? 'none';
}

/** By who has to act. */
export function ItemList({ items }: { items: ChecklistItem[] }) {
  const groups = {
    staff: t('With staff'),
    family: t('With the family'),
    reference: t('With a reference'),
    none: t('In order'),
  };
  return Object.entries(groups).map(([group, title]) => {
    const rows = items.filter((item) => groupOf(item) === group);
    return (
      rows.length > 0 && (
        <Part key={group} title={`${title} (${rows.length})`}>
          <Card flush>
            <Rows>
              {rows.map((item) => (
                <Row key={keyOf(item)} item={item} />
              ))}
            </Rows>
          </Card>
        </Part>
      )
    );
  });
}
