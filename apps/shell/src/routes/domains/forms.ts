import type { Route } from '../route';
import { remoteScreens } from '../screens';

const formScreen = remoteScreens('forms', 'reading');
const fillingScreen = remoteScreens('forms', 'filling');
const toRead = (name: string): Route => ({
  screen: formScreen(name),
  access: 'children:read',
  ofHome: true,
});
const toFill = (name: string): Route => ({
  screen: fillingScreen(name),
  access: 'requests:send',
  ofHome: true,
});

const payingScreen = remoteScreens('forms', 'paying');
const referringScreen = remoteScreens('forms', 'referring');

export const formsRoutes = {
  '/form/formindex': { screen: formScreen('FormsIndex'), access: 'signed-in' },
  '/criticalunusualincident': toRead('IncidentList'),
  '/print/criticalunusualform': toRead('IncidentView'),
  '/download/criticalunusualform': toRead('IncidentDownload'),
  '/immidiateassesment': toRead('AssessmentList'),
  '/print/immidiateassesmentform': toRead('AssessmentView'),
  '/print/immidiateassesment': toRead('AssessmentView'),
  '/download/immidiateassesment': toRead('AssessmentDownload'),
  '/lodes': toRead('LogList'),
  '/print/lodesform': toRead('LogView'),
  '/print/logofdailyevents': toRead('LogView'),
  '/download/logofdailyevents': toRead('LogDownload'),
  '/form/criticalunusualincidentform': toFill('Incident'),
  '/form/immidiateassesmentform': toFill('Assessment'),
  '/form/ImmidiateAssesmentEdit': toFill('AssessmentEdit'),
  '/form/logofdailyevents': toFill('DailyLog'),
  '/form/logofdailyevents-edit': toFill('DailyLogEdit'),
  '/forms/milagereimbursment': toFill('MileageForm'),
  '/reimbursmenthistory': { screen: payingScreen('History'), access: 'records:read', ofHome: true },
  '/print/rehistory': { screen: payingScreen('Statement'), access: 'records:read', ofHome: true },
  '/print/mileageformview': {
    screen: payingScreen('ClaimView'),
    access: 'records:read',
    ofHome: true,
  },
  '/payments': { screen: payingScreen('Payments'), access: 'mileage:pay' },
  '/forms/powerofyou': {
    screen: referringScreen('PowerOfYou'),
    access: 'requests:send',
    ofHome: true,
  },
  '/leads': { screen: referringScreen('Leads'), access: 'leads:work' },
  '/form/fosterparentreferalform': {
    screen: referringScreen('FosterParentReferral'),
    access: 'public',
  },
  '/forms/public/powerofyou': { screen: referringScreen('PublicPowerOfYou'), access: 'public' },
  '/fosterfamilyinquiry': { screen: referringScreen('Inquiry'), access: 'public' },
} satisfies Record<string, Route>;
