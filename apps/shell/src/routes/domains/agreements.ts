import type { Route } from '../route';
import { remoteScreens } from '../screens';

const reading = remoteScreens('agreements', 'reading');
const ofHome = (screen: Route['screen']): Route => ({
  screen,
  access: 'children:read',
  ofHome: true,
  help: 'agreements',
});

export const agreementsRoutes = {
  '/placementagreement': ofHome(reading('AgreementList')),
  '/electronic-sign': ofHome(remoteScreens('agreements', 'signing')('Signing')),
  // A family that opens it is told why it cannot acknowledge.
  '/fch-acknowledgement': ofHome(reading('Acknowledgement')),
  '/placement-agreement-pdf': ofHome(reading('AgreementText')),
  '/print/placementagreementform': ofHome(reading('View')),
  '/print/placementagreementDownload': ofHome(reading('Download')),
  '/print/placementagreementPrint': ofHome(reading('Print')),
  '/agreements/verify': { screen: reading('Verify'), access: 'children:browse' },
  '/agreements/templates': {
    screen: remoteScreens('agreements', 'templates')('Templates'),
    access: 'agreements:templates',
  },
} satisfies Record<string, Route>;
