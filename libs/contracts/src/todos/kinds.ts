/** Each kind of to-do, by its tab in the work queue. */
export const todoKinds = {
  safety: 'Safety',
  medication: 'Medication',
  late: 'Late answers',
  offers: 'Offers and respite',
  requests: 'Requests',
  agreements: 'Agreements',
  unseen: 'Visits due',
  visits: 'Visits and notes',
  licenses: 'Licenses',
  training: 'Training',
  calendar: 'Appointments',
  court: 'Court',
  forms: 'Forms',
  mileage: 'Mileage',
  leads: 'Leads',
  access: 'Access',
  system: 'System',
} as const;

export type TodoKind = keyof typeof todoKinds;
export const todoKindNames = Object.keys(todoKinds) as TodoKind[];
