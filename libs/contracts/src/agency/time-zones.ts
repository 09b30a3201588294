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
