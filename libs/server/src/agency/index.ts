export { AgencySettings, LookupEntry, StateRule } from './agency.entities';
export {
  agencyDate,
  agencySettings,
  agencyZone,
  changeAgencySettings,
  loadLookups,
} from './agency';
export { EarlierRule, ruleOn } from './earlier-rules';
export { entryId, entryIdOf, entryNamed, wordingOf, wordingOrOwn } from './entries';
export { answerDue, isOfficeOpen, onCallPhone, replyPromise, ReplyPromise } from './reply-promise';
export { holdStates, servedStates } from './states';
