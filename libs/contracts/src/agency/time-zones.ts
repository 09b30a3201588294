/** The clocks of the states and Puerto Rico, from east to west. */
export const timeZoneNames = {
  'America/Puerto_Rico': 'Atlantic (Puerto Rico)',
  'America/New_York': 'Eastern',
  'America/Chicago': 'Central',
  'America/Denver': 'Mountain',
  'America/Phoenix': 'Arizona (no daylight saving)',
  'America/Los_Angeles': 'Pacific',
  'America/Anchorage': 'Alaska',
  'America/Adak': 'Aleutian',
  'Pacific/Honolulu': 'Hawaii',
} as const;

export type TimeZone = keyof typeof timeZoneNames;
export const timeZones = Object.keys(timeZoneNames) as TimeZone[];

const spelled = (zone: TimeZone, spellings: string) =>
  spellings.split(',').map((one) => [one, zone] as const);

/** As a spreadsheet may name them, less its spaces. MST is left out, since it may be Mountain or Arizona. */
export const zoneSpellings = Object.fromEntries([
  ...spelled('America/Puerto_Rico', 'atlantic,atlantictime,puertorico,ast'),
  ...spelled('America/New_York', 'easterntime,easternstandardtime,et,est,edt'),
  ...spelled('America/Chicago', 'centraltime,centralstandardtime,ct,cst,cdt'),
  ...spelled('America/Denver', 'mountaintime,mt,mdt'),
  ...spelled('America/Phoenix', 'arizona,arizonatime'),
  ...spelled('America/Los_Angeles', 'pacifictime,pacificstandardtime,pt,pst,pdt'),
  ...spelled('America/Anchorage', 'alaskatime,akst,akdt'),
  ...spelled('Pacific/Honolulu', 'hawaiitime,hst'),
]);
