import type { Published } from '@hearth/content-management-contract';
import { Box, Button, Card, Muted, Rows, Stack, t, Typography, Unseen } from '@hearth/web';
import { LinkRow } from '@hearth/web/lists';
import type { ReactNode } from 'react';
import { ItemBody } from './ItemBody';
import { Picture } from './Picture';
import { pathOf } from './paths';
import { excerptOf, lineOf } from './summary';

/** As wide as a line of text can be and still be easy to read. */
export const Column = ({ children }: { children: ReactNode }) => (
  <Stack spacing={2} useFlexGap sx={{ maxWidth: '48rem' }}>
    {children}
  </Stack>
);

function Heading({ item }: { item: Published }) {
  const line = lineOf(item);
  return (
    <div>
      <Typography variant="h2" lang={item.language}>
        {item.title}
      </Typography>
      {line && <Muted sx={{ mt: 0.25 }}>{line}</Muted>}
    </div>
  );
}

interface CardProps {
  item: Published;
  children?: ReactNode;
}

export const WholeCard = ({ item, children }: CardProps) => (
  <Card>
    <Stack spacing={1.5} useFlexGap>
      <Heading item={item} />
      <ItemBody item={item} level={3} />
      {children}
    </Stack>
  </Card>
);

export const TeaserCard = ({ item, children }: CardProps) => (
  <Card>
    <Stack direction={{ xs: 'column', sm: 'row' }} spacing={2} useFlexGap>
      <Picture of={item} sx={{ flex: 'none', width: 150, height: 110 }} />
      <Box sx={{ minWidth: 0 }}>
        <Heading item={item} />
        <Typography lang={item.language} sx={{ mt: 1 }}>
          {excerptOf(item)}
        </Typography>
        <Button href={pathOf(item)} sx={{ ml: -1, mb: -1 }}>
          {t('More')}
          <Unseen> {item.title}</Unseen>
        </Button>
        {children}
      </Box>
    </Stack>
  </Card>
);

interface ItemRowsProps {
  items: Published[];
  detail?: (item: Published) => ReactNode;
}

/** Titles that lead to their items. */
export const ItemRows = ({ items, detail = lineOf }: ItemRowsProps) => (
  <Card flush>
    <Rows>
      {items.map((item) => (
        <LinkRow key={item.id} href={pathOf(item)} title={item.title}>
          <Muted>{detail(item)}</Muted>
        </LinkRow>
      ))}
    </Rows>
  </Card>
);
