// Filling in a form. All that it needs loads with it, so that a signal lost later costs nothing.
export { Assessment, AssessmentEdit, DailyLog, DailyLogEdit, Incident } from './filling-in/screens';
export { MileageForm } from './mileage/MileageForm';
