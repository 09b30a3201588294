import { cardsSchema } from '@hearth/children-contract';
import { READ_CHILDREN } from '@hearth/contracts';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get } from '@nestjs/common';
import { cardsOfHome } from './cards';

@Controller('providers/:providerId/cards')
export class CardsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'placed.cards.list',
    summary: 'The emergency card of each child who is in a home now',
    access: READ_CHILDREN,
    response: cardsSchema,
  })
  list(@CurrentVisit() visit: HomeVisit) {
    return cardsOfHome(this.platform.db.manager, visit);
  }
}
