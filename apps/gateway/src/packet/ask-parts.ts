import {
  deskNames,
  isOfCases,
  packetPartNames,
  packetParts,
  type PacketPartRead,
  type PacketPeriod,
} from '@hearth/contracts';
import { reachesCase, type HomeVisit } from '@hearth/server/access';
import type { ServiceLink } from '../services/links';

const PATIENCE_MS = 20_000;

/** Every part of a home's packet, in order. One that its service did not give is marked so. */
export async function askParts(links: ServiceLink[], visit: HomeVisit, { from, to }: PacketPeriod) {
  const { home, reach } = visit;
  const answers = await Promise.all(
    deskNames.map(async (name) =>
      links
        .find((link) => link.name === name)
        ?.ask<{ items: PacketPartRead[] }>(
          `/api/${name}/providers/${home.id}/packet?from=${from}&to=${to}`,
          visit,
          PATIENCE_MS,
        ),
    ),
  );
  return packetPartNames.map((name): PacketPartRead => {
    const answer = answers[deskNames.indexOf(packetParts[name].service)];
    const state = isOfCases(name) && !reachesCase(reach, home.id) ? 'left-out' : 'unavailable';
    return (
      answer?.items.find((part) => part.name === name) ?? { name, state, entries: [], missing: [] }
    );
  });
}
