import {
  figureChoicesSchema,
  figureKinds,
  figureNames,
  figuresQuery,
  mergedFiguresSchema,
  READ_FIGURES,
  type FigureList,
  type FiguresQuery,
} from '@hearth/contracts';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { askDesks } from '../desks/merge';
import { Services } from '../services/links';
import { readChoices } from './choices';

const PATIENCE_MS = 20_000;

const desks = [...new Set(Object.values(figureKinds).map(({ desk }) => desk))];

@Controller('figures')
export class FiguresController {
  constructor(
    private readonly platform: Platform,
    private readonly services: Services,
  ) {}

  @Get()
  @Operation({
    id: 'figures.list',
    summary: "A month's figures, of the caller's caseload or, for admin staff, of the agency",
    access: READ_FIGURES,
    response: mergedFiguresSchema,
  })
  async list(@CurrentVisit() visit: Visit, @Query({ schema: figuresQuery }) query: FiguresQuery) {
    const asking = { path: 'figures', query, desks, patienceMs: PATIENCE_MS };
    const { answers, unavailable } = await askDesks<FigureList>(this.services.links, visit, asking);
    const all = answers.flatMap(({ items }) => items);
    const items = figureNames.flatMap((name) => all.filter(({ figure }) => figure === name));
    return { items, unavailable };
  }

  @Get('choices')
  @Operation({
    id: 'figures.choices',
    summary: 'The teams, workers and counties that figures can be narrowed to',
    access: READ_FIGURES,
    response: figureChoicesSchema,
  })
  choices(@CurrentVisit() { reach }: Visit) {
    return readChoices(this.platform.db.manager, reach);
  }
}
