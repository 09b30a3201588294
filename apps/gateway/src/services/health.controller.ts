import { Operation, Platform, Problem } from '@hearth/server';
import { Controller, Get } from '@nestjs/common';
import * as z from 'zod';
import { Services } from './links';

@Controller('health')
export class HealthController {
  constructor(
    private readonly platform: Platform,
    private readonly services: Services,
  ) {}

  @Get()
  @Operation({
    id: 'health.get',
    summary: 'Answers 200 when the database and every service do',
    access: 'public',
    response: z.object({ status: z.literal('ok') }),
  })
  async get() {
    const checks = await Promise.all([
      this.platform.db.query('SELECT 1').then(
        () => undefined,
        () => 'database',
      ),
      ...this.services.links.map(async (link) =>
        (await link.ask('/health')) ? undefined : link.name,
      ),
    ]);
    const down = checks.filter(Boolean);
    if (down.length > 0) throw new Problem(503, `Not answering: ${down.join(', ')}.`);
    return { status: 'ok' };
  }
}
