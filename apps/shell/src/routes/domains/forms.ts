import type { HelpTopic } from '@hearth/contracts';
import type { Route } from '../route';
import { remoteScreens } from '../screens';

const formScreen = remoteScreens('forms', 'reading');
const fillingScreen = remoteScreens('forms', 'filling');
const toRead = (name: string, help: HelpTopic): Route => ({
  screen: formScreen(name),
  access: 'children:read',
  ofHome: true,
  help,
});
const toFill = (name: string, help: HelpTopic): Route => ({
  screen: fillingScreen(name),
  access: 'requests:send',
  ofHome: true,
  help,
});

const payingScreen = remoteScreens('forms', 'paying');
const referringScreen = remoteScreens('forms', 'referring');

export const formsRoutes = {
  '/form/formindex': { screen: formScreen('FormsIndex'), access: 'signed-in' },
  '/criticalunusualincident': toRead('IncidentList', 'critical-incident'),
  '/print/criticalunusualform': toRead('IncidentView', 'critical-incident'),
  '/download/criticalunusualform': toRead('IncidentDownload', 'critical-incident'),
  '/immidiateassesment': toRead('AssessmentList', 'immediate-assessment'),
  '/print/immidiateassesmentform': toRead('AssessmentView', 'immediate-assessment'),
  '/print/immidiateassesment': toRead('AssessmentView', 'immediate-assessment'),
  '/download/immidiateassesment': toRead('AssessmentDownload', 'immediate-assessment'),
  '/lodes': toRead('LogList', 'lodes'),
  '/print/lodesform': toRead('LogView', 'lodes'),
  '/print/logofdailyevents': toRead('LogView', 'lodes'),
  '/download/logofdailyevents': toRead('LogDownload', 'lodes'),
  '/form/criticalunusualincidentform': toFill('Incident', 'critical-incident'),
  '/form/immidiateassesmentform': toFill('Assessment', 'immediate-assessment'),
  '/form/ImmidiateAssesmentEdit': toFill('AssessmentEdit', 'immediate-assessment'),
  '/form/logofdailyevents': toFill('DailyLog', 'lodes'),
  '/form/logofdailyevents-edit': toFill('DailyLogEdit', 'lodes'),
  '/forms/milagereimbursment': toFill('MileageForm', 'mileage'),
  '/reimbursmenthistory': {
    screen: payingScreen('History'),
    help: 'mileage',
    access: 'records:read',
    ofHome: true,
  },
  '/print/rehistory': {
    screen: payingScreen('Statement'),
    help: 'mileage',
    access: 'records:read',
    ofHome: true,
  },
  '/print/mileageformview': {
    screen: payingScreen('ClaimView'),
    help: 'mileage',
    access: 'records:read',
    ofHome: true,
  },
  '/payments': { screen: payingScreen('Payments'), access: 'mileage:pay' },
  '/forms/powerofyou': {
    screen: referringScreen('PowerOfYou'),
    help: 'power-of-you',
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
