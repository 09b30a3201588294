import { Readable } from 'node:stream';
import {
  packetPartsSchema,
  packetPeriod,
  READ_PACKETS,
  type PacketPeriod,
} from '@hearth/contracts';
import { packetOrder, packetProgressSchema, type PacketOrder } from '@hearth/gateway-contract';
import {
  agencyToday,
  CurrentVisit,
  findHome,
  reachesHome,
  type Home,
  type HomeVisit,
  type Visit,
} from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { download } from '@hearth/server/files';
import { CallerGone, found, Operation, refuse } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Delete, Get, Query } from '@nestjs/common';
import { Services } from '../services/links';
import { askParts } from './ask-parts';
import { Assembly } from './assemble';
import { cancelRun, readRun, startRun } from './runs';

const access = READ_PACKETS;

/** Or else a period that has not begun would have nothing missing. */
function requireBegun(from: string, today: string) {
  if (from > today) throw refuse('from', 'Enter a date that is not in the future');
}

@Controller()
export class PacketController {
  constructor(
    private readonly platform: Platform,
    private readonly services: Services,
  ) {}

  @Get('providers/:providerId/packet')
  @Operation({
    id: 'packet.ofHome',
    summary: "What a home's audit packet holds for a period, and what is missing",
    access,
    response: packetPartsSchema,
  })
  async ofHome(
    @CurrentVisit() visit: HomeVisit,
    @Query({ schema: packetPeriod }) period: PacketPeriod,
  ) {
    requireBegun(period.from, visit.home.today);
    return { items: await askParts(this.services.links, visit, period) };
  }

  @Get('packet')
  @Operation({
    id: 'packet.download',
    summary:
      'The audit packet of some homes, as a ZIP. It stops any other that the caller has running.',
    access,
    response: 'file',
  })
  async download(
    @CurrentVisit() visit: Visit,
    @Query({ schema: packetOrder }) { homes: ids, from, to }: PacketOrder,
    @CallerGone() gone: AbortSignal,
  ) {
    const { db, log } = this.platform;
    const homes: Home[] = [];
    for (const id of ids)
      homes.push(found(reachesHome(visit.reach, id) ? await findHome(db.manager, id) : null));
    for (const { today } of homes) requireBegun(from, today);
    homes.sort((one, other) => one.name.localeCompare(other.name));
    await audit(
      db.manager,
      visit,
      ids.map((providerId) => ({
        action: 'packet.download',
        providerId,
        details: { fromDate: from, toDate: to },
      })),
    );

    const run = await startRun(db.manager, visit.caller.id, homes.length);
    const signal = AbortSignal.any([gone, run.stopped]);
    const cover = { from, to, by: visit.caller.name, on: agencyToday(visit) };
    const assembly = new Assembly(this.platform, this.services.links, cover, run.progress, signal);
    const zip = Readable.from(assembly.write(visit, homes), { objectMode: false });
    signal.addEventListener('abort', () => zip.destroy(signal.reason as Error));
    zip.once('close', () => {
      const state = zip.readableEnded ? 'done' : signal.aborted ? 'canceled' : 'failed';
      run.end(state).catch((error: unknown) => log.warn({ error }, "a packet's end was not noted"));
    });
    const name = `Audit packet ${from} to ${to}.zip`;
    return download(zip, name, 'application/zip');
  }

  @Get('packet/progress')
  @Operation({
    id: 'packet.progress',
    summary: "How the caller's last download is getting on",
    access,
    response: packetProgressSchema,
  })
  async progress(@CurrentVisit() { caller }: Visit) {
    return { run: await readRun(this.platform.db.manager, caller.id) };
  }

  @Delete('packet/progress')
  @Operation({ id: 'packet.cancel', summary: 'Stop that download', access })
  cancel(@CurrentVisit() visit: Visit) {
    return this.platform.db.transaction(async (tx) => {
      if (await cancelRun(tx, visit.caller.id)) await audit(tx, visit, { action: 'packet.cancel' });
    });
  }
}
