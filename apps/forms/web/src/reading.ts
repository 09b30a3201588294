// The index, the lists, and completed forms.
import type { formList, formRoutes, sentForm } from '@hearth/forms-contract';
import type { Lent, Screens } from '@hearth/web';
import {
  AssessmentDownload,
  AssessmentView,
  CustomView,
  IncidentDownload,
  IncidentView,
  LogDownload,
  LogView,
} from './completed/FormView';
import { CustomList } from './custom-forms/CustomList';
import { SentForm } from './licensing/SentForm';
import { FormList } from './lists/FormList';
import { FormsIndex } from './lists/FormsIndex';
import { AssessmentList, IncidentList, LogList } from './lists/lists';

export default {
  index: FormsIndex,
  incidents: IncidentList,
  incidentView: IncidentView,
  incidentDownload: IncidentDownload,
  assessments: AssessmentList,
  assessmentView: AssessmentView,
  assessmentPrint: AssessmentView,
  assessmentDownload: AssessmentDownload,
  logs: LogList,
  logView: LogView,
  logPrint: LogView,
  logDownload: LogDownload,
  customForms: CustomList,
  customView: CustomView,
  formList: FormList,
  sentForm: SentForm,
} satisfies Screens<typeof formRoutes.bundles.reading> & {
  formList: Lent<typeof formList>;
  sentForm: Lent<typeof sentForm>;
};
