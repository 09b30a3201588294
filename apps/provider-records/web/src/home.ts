// The screens about one home, for its family and for staff who act for it.
import type { homeRoutes } from '@hearth/provider-records-contract';
import type { Screens } from '@hearth/web';
import { Agency } from './agency/Agency';
import { ContactWorker } from './agency/ContactWorker';
import { Offices } from './agency/Offices';
import { Workers } from './agency/Workers';
import { Availability } from './availability/Availability';
import { Conditions } from './care/Conditions';
import { LevelOfCare, LevelOfCareUpdate } from './care/LevelOfCare';
import { Preferences } from './care/Preferences';
import { Documents } from './documents/Documents';
import { Household } from './household/Household';
import { Addresses, Schools } from './household/places';
import { LicenseAndTraining } from './licensing/LicenseAndTraining';
import { Licensing } from './licensing/Licensing';
import { AccountActivity } from './profile/AccountActivity';
import { AccountInformation } from './profile/AccountInformation';
import { OurHome } from './profile/OurHome';
import { ProfileUpdate } from './profile/ProfileUpdate';
import { Requests } from './requests/Requests';
import { Todos } from './todos/Todos';
import { Training } from './training/Training';

export default {
  todos: Todos,
  ourHome: OurHome,
  license: LicenseAndTraining,
  agency: Agency,
  profileUpdate: ProfileUpdate,
  levelOfCareUpdate: LevelOfCareUpdate,
  contactWorker: ContactWorker,
  accountInformation: AccountInformation,
  accountActivity: AccountActivity,
  addresses: Addresses,
  availability: Availability,
  documents: Documents,
  conditions: Conditions,
  levelOfCare: LevelOfCare,
  licensing: Licensing,
  household: Household,
  requests: Requests,
  preferences: Preferences,
  schools: Schools,
  offices: Offices,
  workers: Workers,
  training: Training,
} satisfies Screens<typeof homeRoutes.bundles.home>;
