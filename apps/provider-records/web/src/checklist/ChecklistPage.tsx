import { READ_CHECKS } from '@hearth/provider-records-contract';
import { onDemand, useCan } from '@hearth/web';
import { FamilyChecklist } from './FamilyChecklist';

const StaffChecklist = onDemand(
  async () => (await import('../checks/StaffChecklist')).StaffChecklist,
);

export const ChecklistPage = () => (useCan(READ_CHECKS) ? <StaffChecklist /> : <FamilyChecklist />);
