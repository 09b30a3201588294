export { withToken } from './api-tokens';
export { Client } from './client';
export { eventually } from './eventually';
export { FIRST_ADMIN, firstAdminOf, setupLinkOf } from './first-admin';
export { files } from './files';
export {
  command,
  DEMO_PASSWORD,
  freePort,
  hearth,
  launch,
  ownProcess,
  scratchFolder,
} from './hearth';
export { startMailServer } from './mail-server';
export { handleOf, startPortal } from './portal';
export { borrowPortal } from './borrow';
export { operationsOf } from './operations';
export { program } from './programs';
export { AWAITED_LOCKS, clusterUrl, queryAt, readRestoredTables, readTables } from './query';
export { copySeededDemo } from './seeded-demo';
export { runCluster, startBucket, startPooler, startValkey, startValkeyCluster } from './servers';
export { upgradedBuild } from './upgrade';
export { packetOf } from './packet';
export { pdfImages, pdfStructure, pdfText, pdfWords } from './pdf';
export { accessContext, everyone, pathFor, refusalFor, sceneFor } from './access';
export { exampleOf } from './examples';
export { agreementsOf, awaitAgreement, placeWith, signatureOf } from './agreements';
export { caseOf, day, passDays } from './placing';
export { CONTENT, learningOf, passingAttempt, publish, uploadContent } from './content';
export { expectReadsOf } from './releases/reads';
export { recordingOf, restoreRelease, startRelease } from './releases/restore';
export { addHome } from './homes';
export { fillLogBook, withoutRecentLogs } from './logs';
export { sourceOf } from './source-of';
export { addresseesOf, openWithReason, queueOf, sealCase, secondAdmin, sendAway } from './reach';
export { addPasskey, PasskeyDevice } from './passkey-device';
export { startPortalWithProvider } from './single-sign-on';
export { passPromise, runTimers, startThread } from './conversations';
export { askForRespite, inHours, offerTo, toldOf } from './offers';
export { broadcast, outboxSettled, unreadOf } from './notices';
export { pushSubscription, startPushService } from './push-service';
export { startTwilio } from './twilio';
export { dosesOf, giving, hoursAgo, prescribe } from './doses';
export { calendarOf } from './calendar';
export { rulesOf, serve } from './states';
export { asking, publishForm, smallForm, worded } from './designs';
export { hasKeptBuild } from './kept-build';
export { applicant, checklistOf, reviewChecklists } from './licensing';
export { restartAfterDays } from './clock';
export { addSmallAgency } from './small-agency';
export { visitsOf, withoutVisits } from './visits';
