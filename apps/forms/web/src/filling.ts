// Filling in a form. All that it needs loads with it, so that a signal lost later costs nothing.
import type { formRoutes } from '@hearth/forms-contract';
import type { Screens } from '@hearth/web';
import { Assessment, AssessmentEdit } from './assessments/Assessment';
import { CustomForm } from './custom-forms/CustomForm';
import { DailyLog, DailyLogEdit } from './daily-logs/DailyLog';
import { Incident } from './incidents/Incident';
import { MileageForm } from './mileage/MileageForm';

export default {
  newIncident: Incident,
  newAssessment: Assessment,
  editAssessment: AssessmentEdit,
  newLog: DailyLog,
  editLog: DailyLogEdit,
  newCustom: CustomForm,
  newClaim: MileageForm,
} satisfies Screens<typeof formRoutes.bundles.filling>;
