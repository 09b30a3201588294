import { Operation, Problem } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get } from '@nestjs/common';
import * as z from 'zod';
import { checkParts, Services } from '../services/links';

@Controller('health')
export class HealthController {
  constructor(
    private readonly platform: Platform,
    private readonly services: Services,
  ) {}

  @Get()
  @Operation({
    id: 'health.get',
    summary: 'Answers 200 when the database and every service do, and jobs move',
    access: 'public',
    response: z.object({ status: z.literal('ok') }),
  })
  async get() {
    const parts = await checkParts(this.platform, this.services);
    const down = parts.filter(({ up }) => !up).map(({ name }) => name);
    if (down.length > 0) throw new Problem(503, `Not answering: ${down.join(', ')}.`);
    return { status: 'ok' };
  }
}
