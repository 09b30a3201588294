import type { Fields } from '@hearth/contracts';

/** The details of a child that a doctor, a school or a court asks for. */
export const careFields = {
  medicaidNumber: {
    kind: 'text',
    label: 'Medicaid number',
    max: 40,
    isId: true,
    aliases: ['Medicaid', 'Medicaid ID'],
  },
  doctor: { kind: 'text', label: 'Doctor', aliases: ['Physician'] },
  doctorPhone: { kind: 'phone', label: "Doctor's phone" },
  dentist: { kind: 'text', label: 'Dentist' },
  dentistPhone: { kind: 'phone', label: "Dentist's phone" },
  school: { kind: 'text', label: 'School' },
  schoolPhone: { kind: 'phone', label: "School's phone" },
  iep: {
    kind: 'choice',
    label: 'IEP or 504 plan',
    options: ['IEP', '504 plan', 'Neither'],
    synonyms: {
      '504': '504 plan',
      Yes: 'IEP',
      Y: 'IEP',
      No: 'Neither',
      N: 'Neither',
      None: 'Neither',
    },
  },
  tribe: { kind: 'text', label: 'Tribe', aliases: ['Tribal affiliation'] },
  permanencyGoal: {
    kind: 'choice',
    label: 'Permanency goal',
    options: [
      'Reunification',
      'Adoption',
      'Guardianship',
      'Placement with a relative',
      'Another planned living arrangement',
    ],
    synonyms: {
      Reintegration: 'Reunification',
      'Return home': 'Reunification',
      Custodianship: 'Guardianship',
      Relative: 'Placement with a relative',
      APPLA: 'Another planned living arrangement',
      OPPLA: 'Another planned living arrangement',
    },
  },
} as const satisfies Fields;
