import type { MenuLink } from '@hearth/contracts';
import { Box, ButtonBase, t } from '@hearth/web';

const row = { displayPrint: 'none', display: 'flex', flexWrap: 'wrap' };
const link = { minWidth: 44, minHeight: 44, font: 'inherit', color: 'text.secondary' };
const MARKED = '&[aria-current=true]';

const looks = {
  tabs: {
    row: { ...row, columnGap: { xs: 1.5, sm: 3 }, borderBottom: 1, borderColor: 'divider' },
    link: {
      ...link,
      fontSize: { xs: '0.875rem', sm: '1rem' },
      fontWeight: 500,
      [MARKED]: { color: 'primary.main', fontWeight: 600, boxShadow: 'inset 0 -2px' },
    },
  },
  pills: {
    row,
    link: {
      ...link,
      px: { xs: 1, sm: 1.5 },
      borderRadius: 6,
      fontSize: '0.875rem',
      '&:hover': { bgcolor: 'action.hover' },
      [MARKED]: { color: 'primary.main', fontWeight: 600, bgcolor: 'primary.light' },
    },
  },
};

interface LinkTabsProps {
  label: string;
  links: MenuLink[];
  current: MenuLink | undefined;
  look: keyof typeof looks;
}

/** Screens that stand side by side. On a phone they wrap, so that none is out of sight. */
export function LinkTabs({ label, links, current, look }: LinkTabsProps) {
  if (links.length < 2) return null;
  return (
    <Box component="nav" aria-label={label} sx={looks[look].row}>
      {links.map((one) => (
        <ButtonBase
          key={one.path}
          href={one.path}
          aria-current={one.path === current?.path}
          sx={looks[look].link}
        >
          {t(one.label)}
        </ButtonBase>
      ))}
    </Box>
  );
}
