import { incidentNearlyDue } from '@hearth/forms-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { filedControllers, filingOf, formTopic } from '../filing/filed-kind';
import { incidentPacket } from './incident-packet';
import { escalate, incidents } from './incidents';

@Module({ controllers: filedControllers(filingOf(incidents)) })
@Declares({
  topics: [formTopic('incidents')],
  packet: [incidentPacket],
  handlers: [on(incidentNearlyDue, escalate)],
})
export class IncidentsModule {}
