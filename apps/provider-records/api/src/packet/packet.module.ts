import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { checksPacket } from './checks-packet';
import { licensePacket } from './license-packet';
import { trainingPacket } from './training-packet';

@Module({})
@Declares({ packet: [licensePacket, checksPacket, trainingPacket] })
export class PacketModule {}
