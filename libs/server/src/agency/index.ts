export { AgencySettings, LookupEntry, StateRule } from './agency.entities';
export { agencySettings, changeAgencySettings, loadLookups } from './agency';
export { entryId, entryIdOf, entryNamed, wordingOf, wordingOrOwn } from './entries';
export { answerDue, isOfficeOpen, onCallPhone, replyPromise, ReplyPromise } from './reply-promise';
export { servedStates } from './states';
