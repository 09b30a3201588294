import { Box, ButtonBase, Card, Muted, Rows, Typography, Unseen } from '@hearth/web';
import { Bar } from '@hearth/web/records';

export interface Mark {
  id: string;
  name: string;
  /** A few letters, under a column. */
  short: string;
  text: string;
  /** Of the longest bar. Null draws none. */
  share: number | null;
  href: string;
  current: boolean;
}

const column = {
  flexDirection: 'column',
  justifyContent: 'end',
  gap: 0.5,
  width: '100%',
  height: '13rem',
  borderRadius: 1,
  fontSize: '0.8125rem',
  whiteSpace: 'nowrap',
  '&:hover': { bgcolor: 'action.hover' },
};

/** Months side by side, in two rows on a phone. Each opens its month. */
export function Columns({ marks }: { marks: Mark[] }) {
  const gridTemplateColumns = { xs: 'repeat(6, 1fr)', md: 'repeat(12, 1fr)' };
  return (
    <Card>
      <Box
        component="ul"
        sx={{ display: 'grid', gridTemplateColumns, listStyle: 'none', m: 0, p: 0 }}
      >
        {marks.map(({ id, name, short, text, share, href, current }) => (
          <Box component="li" key={id} sx={{ minWidth: 0 }}>
            <ButtonBase
              href={href}

              aria-current={current}
              sx={{ ...column, fontWeight: current ? 700 : 400 }}
            >
              <Unseen>{`${name}: ${text}`}</Unseen>
              <span aria-hidden>{share === null ? '–' : text}</span>
              <Box
                sx={{
                  width: '60%',
                  height: `${9.5 * (share ?? 0)}rem`,
                  minHeight: 2,
                  borderRadius: '4px 4px 0 0',
                  bgcolor: 'primary.main',
                  opacity: current ? 1 : 0.65,
                  printColorAdjust: 'exact',
                }}
              />
              <span aria-hidden>{short}</span>
            </ButtonBase>
          </Box>
        ))}
      </Box>
    </Card>
  );
}

/** Teams, workers or counties, one under another. Each opens its own rows. */
export function Bars({ marks }: { marks: Mark[] }) {
  return (
    <Card flush>
      <Rows>
        {marks.map(({ id, name, text, share, href }) => (
          <li key={id}>
            <ButtonBase
              href={href}
              sx={{
                display: 'block',
                px: 2,
                pt: 1.25,
                pb: 0.5,
                '&:hover': { bgcolor: 'action.hover' },
              }}
            >
              <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
                <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
                <Muted>{text}</Muted>
              </Box>
              <Bar share={share ?? 0} />
            </ButtonBase>
          </li>
        ))}
      </Rows>
    </Card>
  );
}
