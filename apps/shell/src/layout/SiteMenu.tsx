import { contentPaths } from '@hearth/content-management-contract';
import type { MenuLink } from '@hearth/contracts';
import { Box, Button, t } from '@hearth/web';
import { matchPath, useLocation } from 'react-router';

const links: MenuLink[] = [
  { label: 'Front page', path: contentPaths.frontPage },
  { label: 'Who we are', path: contentPaths.whoWeAre },
  { label: 'What we do', path: contentPaths.whatWeDo },
  { label: 'Where we serve', path: contentPaths.whereWeServe },
  { label: 'Newsroom', path: contentPaths.newsroom },

  { label: 'Search', path: contentPaths.search },
];

/** The public pages, for someone who is not logged in. */
export function SiteMenu() {
  const { pathname } = useLocation();
  return (
    <Box
      component="nav"
      aria-label={t('Public pages')}
      sx={{ px: 1, textAlign: 'center', borderBottom: 1, borderColor: 'divider' }}
    >
      {links.map(({ label, path }) => (
        <Button
          key={path}
          href={path}
          aria-current={matchPath(path, pathname) !== null && 'page'}
          sx={{
            mx: { md: 1 },
            fontWeight: 500,
            '&[aria-current=page]': { fontWeight: 700, textDecoration: 'underline' },
          }}
        >
          {t(label)}
        </Button>
      ))}
    </Box>
  );
}

export function LogInButton() {
  return (
    useLocation().pathname !== '/' && (
      <Button variant="outlined" href="/" sx={{ flex: 'none' }}>
        {t('Log in')}
      </Button>
    )
  );
}
