import type { DeskName } from '../common/services';

interface Part {
  title: string;
  service: DeskName;
  /** It is about the home's children, so it is left out for someone who does not reach them. */
  ofCases?: true;
}

/** The parts of an audit packet, in its order. */
export const packetParts = {
  license: { title: 'License file', service: 'provider-records' },
  checks: { title: 'Checks', service: 'provider-records' },
  training: { title: 'Training', service: 'provider-records' },
  placements: { title: 'Placements', service: 'children', ofCases: true },
  agreements: { title: 'Agreements', service: 'agreements', ofCases: true },
  visits: { title: 'Visits', service: 'forms', ofCases: true },
  medication: { title: 'Medication records', service: 'children', ofCases: true },
  incidents: { title: 'Incident reports', service: 'forms', ofCases: true },
} as const satisfies Record<string, Part>;
export type PacketPartName = keyof typeof packetParts;
export const packetPartNames = Object.keys(packetParts) as PacketPartName[];

export const isOfCases = (name: PacketPartName) => 'ofCases' in packetParts[name];

/** What stands in the place of a part that was not read. */
export const partWords = {
  'left-out': { text: "Left out, since this home's children are outside your caseload." },
  unavailable: { text: 'Missing from this packet: its part of the portal did not answer.' },
};
