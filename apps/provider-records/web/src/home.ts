// The screens about one home, for its family and for staff who act for it.
export { ContactWorker } from './agency/ContactWorker';
export { Offices, Workers } from './agency/agency-tables';
export { Conditions } from './care/Conditions';
export { LevelOfCare, LevelOfCareUpdate } from './care/LevelOfCare';
export { Preferences } from './care/Preferences';
export { Documents } from './documents/Documents';
export { Addresses, Schools } from './household/places';
export { Household } from './household/Household';
export { Licensing } from './licensing/Licensing';
export { AccountActivity } from './profile/AccountActivity';
export { AccountInformation } from './profile/AccountInformation';
export { Profile } from './profile/Profile';
export { ProfileUpdate } from './profile/ProfileUpdate';
export { Requests } from './requests/Requests';
export { Training } from './training/Training';
