import {
  APPLY,
  householdEntrySchema,
  householdParts,
  householdStepSchema,
  type HouseholdEntry,
  type HouseholdPart,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, type Type } from '@nestjs/common';
import { readStep } from './read-step';
import { removeEntry, saveEntry } from './write-step';

const PATH = 'providers/:providerId/checklist/household';

@Controller(PATH)
class HouseholdStepController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'householdStep.get',
    summary: 'The household, and what a caregiver may change of it while they first apply',
    access: APPLY,
    response: householdStepSchema,
  })
  get(@CurrentVisit() visit: HomeVisit) {
    return readStep(this.platform.db.manager, visit);
  }
}

function savingController(part: HouseholdPart): Type {
  @Controller(`${PATH}/${part}`)
  class SavingController {
    constructor(private readonly platform: Platform) {}

    @Post()
    @Operation({
      id: `householdStep.${part}.save`,
      summary: `Add or correct one of an applicant's own ${part}`,
      access: APPLY,
      ofSection: true,
    })
    save(
      @CurrentVisit() visit: HomeVisit,
      @Body({ schema: householdEntrySchema(part) }) body: HouseholdEntry,
    ) {
      return this.platform.db.transaction((tx) => saveEntry(tx, visit, part, body));
    }
  }
  return SavingController;
}

function removingController(part: HouseholdPart): Type {
  @Controller(`${PATH}/${part}`)
  class RemovingController {
    constructor(private readonly platform: Platform) {}

    @Post(':id/removal')
    @Operation({
      id: `householdStep.${part}.remove`,
      summary: `End one of an applicant's own ${part}, for which nothing was sent or checked`,
      access: APPLY,
      ofSection: true,
    })
    remove(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
      return this.platform.db.transaction((tx) => removeEntry(tx, visit, part, id));
    }
  }
  return RemovingController;
}

export const householdStepControllers = [
  HouseholdStepController,
  ...householdParts.map(savingController),
  ...householdParts.filter((part) => part !== 'addresses').map(removingController),
];
