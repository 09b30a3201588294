import './older-browsers';
import './fonts.css';
import {
  Announcement,
  answerKit,
  followOtherTabs,
  keepFocus,
  openDevice,
  queryClient,
  reconnect,
} from '@hearth/web';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { takeOver } from './html/take-over';
import { resumeLanguage } from './language/choice';
import { useAccountLanguage } from './language/use-account-language';
import { Themed } from './layout/Themed';
import { Upgrades } from './offline/Upgrades';
import { isFromDevice } from './offline/build';
import { offlineReads } from './offline/reads';
import { keepFilesOffline } from './offline/register';
import { Portal } from './routes/Portal';
import { loadBundle } from './routes/bundles';
import { prefetchOnIntent, prefetchScreen } from './routes/prefetch';
import { routes } from './routes/route-table';
import { resumeAttempt } from './sign-in/attempt';

function Shell() {
  useAccountLanguage();
  return (
    // During a transition the old screen takes taps, and its links name the last child or home.
    <BrowserRouter useTransitions={false}>
      <Portal />
      <Announcement />
      <Upgrades />
    </BrowserRouter>
  );
}

answerKit({
  loadBundle,
  loadSpanish: async () => (await import('@hearth/domains/spanish')).spanish,
  isAboutChild: (path) => routes.get(path)?.orChild === true,
  homeOperation: '/api/provider-records/providers/{providerId}/profile' satisfies keyof Operations,
  countiesOperation: '/api/children/counties' satisfies keyof Operations,
  offlineReads,
});
followOtherTabs();
keepFocus();
reconnect();
resumeAttempt();
prefetchScreen(window.location.pathname);
prefetchOnIntent();

void Promise.all([resumeLanguage(), openDevice(isFromDevice)]).then(() =>
  createRoot(takeOver(document.getElementById('root') as HTMLElement)).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <Themed>
          <Shell />
        </Themed>
      </QueryClientProvider>
    </StrictMode>,
  ),
);

if (process.env.NODE_ENV === 'production') keepFilesOffline();
