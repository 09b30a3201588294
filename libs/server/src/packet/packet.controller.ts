import {
  packetPartsSchema,
  packetPeriod,
  READ_PACKETS,
  type DeskName,
  type PacketPeriod,
} from '@hearth/contracts';
import { Controller, Get, Query, type Type } from '@nestjs/common';
import { CurrentVisit, type HomeVisit } from '../access/visit';
import { Operation } from '../http/operation';
import { Platform } from '../platform/platform';
import type { PacketPart } from './part';
import { readParts } from './read-parts';

/** A service's share of the audit packet, which the gateway puts together. */
export function packetController(service: DeskName, parts: PacketPart[]): Type {
  @Controller()
  class PacketController {
    constructor(private readonly platform: Platform) {}

    @Get('providers/:providerId/packet')
    @Operation({
      id: `${service}.packet`,
      summary: "This service's parts of a home's audit packet, and what they lack",
      access: READ_PACKETS,
      response: packetPartsSchema,
    })
    parts(@CurrentVisit() visit: HomeVisit, @Query({ schema: packetPeriod }) period: PacketPeriod) {
      return readParts(this.platform.db.manager, parts, visit, period);
    }
  }
  return PacketController;
}
