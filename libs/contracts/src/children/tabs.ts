/** The screens of a child's record, the most needed first. */
export const childTabs = [
  { title: 'Details', path: '/currentchildren/children' },
  { title: 'Medication', path: '/currentchildren/medication' },
  { title: 'Conditions', path: '/currentchildren/childprofile' },
  { title: 'Case team', path: '/currentchildren/caseteam' },
  { title: 'Court dates', path: '/currentchildren/courtdates' },
  { title: 'Documents', path: '/currentchildren/attachdocuments' },
  { title: 'Strengths', path: '/currentchildren/childstrength' },
  { title: 'Preventative measures', path: '/currentchildren/preventivemeasure' },
  { title: 'Daycare', path: '/currentchildren/daycare' },
  { title: 'Immediate assessments', path: '/currentchildren/currentchildrenimmidiateassesment' },
  { title: 'Respites used', path: '/currentchildren/respiteused' },
  { title: 'Placement history', path: '/currentchildren/placementhistory' },
  { title: 'Placement referrals', path: '/currentchildren/placementreferal' },
  { title: 'Flowchart', path: '/currentchildren/flowchart' },
  { title: 'Changes since last sign-in', path: '/currentchildren/activitylog' },
] as const;
