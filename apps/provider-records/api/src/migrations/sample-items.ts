// What the sample templates ask for. They are common practice, and not any state's rules.
const caregivers = ['Foster Parent', 'Kinship Caregiver'];
const home = { belongsTo: 'home' };
const caregiver = { belongsTo: 'person', roles: caregivers };
const adult = { belongsTo: 'person', minAge: 18 };
const byStaff = { metBy: 'staff' };
const background = { ...adult, ...byStaff, staffOnly: true };
const personal = { metBy: 'upload', personal: true };
const application = {
  ...home,
  ...{ metBy: 'form', signed: true, anew: true },
  designId: '7c1d0a52-3b8e-4f0a-9d46-5e2f8a91c7b3',
};

type Words = [english: string, spanish: string];

const item = ([name, spanish]: Words, rule: object, [hint, spanishHint]: Words | [] = []) => ({
  ...{ name, spanish, hint, spanishHint },
  ...rule,
});

export const items = {
  application: item(['License application', 'Solicitud de licencia'], application),
  renewal: item(['Renewal application', 'Solicitud de renovación'], application),
  consent: item(
    ['Consent to background checks', 'Consentimiento para verificar antecedentes'],
    { ...adult, ...personal },
    ['Your worker gives you the page to sign', 'Su trabajador le da la hoja para firmar'],
  ),
  identity: item(['Photo ID', 'Identificación con foto'], { ...caregiver, metBy: 'upload' }),
  driving: item(["Driver's license", 'Licencia de conducir'], {
    ...caregiver,
    ...{ metBy: 'upload', months: 48 },
  }),
  health: item(['Health assessment', 'Evaluación de salud'], { belongsTo: 'person', ...personal }, [
    'Signed by a doctor or a nurse in the last year',
    'Firmada por un médico o enfermero en el último año',
  ]),
  tuberculosis: item(['TB test', 'Prueba de tuberculosis'], { belongsTo: 'person', ...personal }),
  vaccinations: item(['Vaccination record', 'Registro de vacunas'], {
    belongsTo: 'person',
    ...personal,
  }),
  insurance: item(['Car insurance', 'Seguro del auto'], {
    ...{ belongsTo: 'vehicle', metBy: 'upload', months: 12 },
  }),
  rabies: item(['Rabies record', 'Vacuna contra la rabia'], {
    ...{ belongsTo: 'pet', metBy: 'upload', months: 12 },
    exceptPets: [
      'fish',
      'goldfish',
      'bird',
      'parakeet',
      'hamster',
      'turtle',
      'lizard',
      'snake',
      'chicken',
    ],
  }),
  preparation: item(['Preparatory course', 'Curso de preparación'], {
    ...caregiver,
    metBy: 'course',
  }),
  orientation: item(['Kinship orientation', 'Orientación para familiares'], {
    ...caregiver,
    metBy: 'course',
  }),
  firstAid: item(['First aid and CPR', 'Primeros auxilios y RCP'], {
    ...caregiver,
    ...{ metBy: 'course', months: 24 },
  }),
  precautions: item(['Universal precautions', 'Precauciones universales'], {
    ...caregiver,
    metBy: 'course',
  }),
  medication: item(['Giving medication', 'Administración de medicamentos'], {
    ...caregiver,
    metBy: 'course',
  }),
  hours: item(['Training hours', 'Horas de capacitación'], {
    ...caregiver,
    ...{ metBy: 'hours', months: 12, anew: true },
  }),
  references: item(
    ['References', 'Referencias'],
    { ...caregiver, metBy: 'reference', needed: 3, personal: true, anew: true },
    ['People who know you well', 'Personas que le conocen bien'],
  ),
  fingerprints: item(['Fingerprint check', 'Verificación de huellas'], {
    ...background,
    months: 60,
  }),
  registry: item(['Abuse registry check', 'Consulta del registro de maltrato'], {
    ...background,
    months: 12,
  }),
  inspection: item(['Home inspection', 'Inspección del hogar'], {
    ...home,
    ...byStaff,
    months: 12,
  }),
  study: item(['Home study', 'Estudio del hogar'], { ...home, ...byStaff, anew: true }),
};
