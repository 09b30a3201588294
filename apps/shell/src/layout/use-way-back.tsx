import { accountPaths } from '@hearth/gateway-contract';
import { Icon, IconButton, t } from '@hearth/web';
import { mdiArrowLeft } from '@mdi/js';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useMenu } from '../menus/use-menu';

/** By their places in the browser's history. A sheet or a list's page has a place too, and is no screen of its own. */
const screens: string[] = [];

/** For a screen that was opened from another, and that is not in the bottom bar. On a home screen, the portal has no browser's Back. */
export function useWayBack() {
  const { daily, isHere } = useMenu();
  const [navigate, { pathname, search }] = [useNavigate(), useLocation()];
  const query = new URLSearchParams(search);
  const screen = [pathname, query.get('id'), query.get('tab')].join();
  const place = (window.history.state as { idx?: number } | null)?.idx ?? 0;
  useEffect(() => {
    screens[place] = screen;
  }, [place, screen]);

  let before = place - 1;
  while (screens[before] === screen) before--;
  const isInBar =
    !query.has('id') && [accountPaths.more, ...daily.map(({ path }) => path)].some(isHere);
  if (before < 0 || isInBar) return null;
  return (
    <IconButton
      edge="start"
      color="primary"
      aria-label={t('Go back')}
      onClick={() => void navigate(before - place)}
    >
      <Icon path={mdiArrowLeft} />
    </IconButton>
  );
}
