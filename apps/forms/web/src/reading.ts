// The index, the lists, and completed forms.
export { FormsIndex } from './lists/FormsIndex';
export { AssessmentList, IncidentList, LogList } from './lists/lists';
export {
  AssessmentDownload,
  AssessmentView,
  IncidentDownload,
  IncidentView,
  LogDownload,
  LogView,
} from './completed/FormView';
