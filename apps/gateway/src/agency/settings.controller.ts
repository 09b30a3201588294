import { MANAGE_AGENCY } from '@hearth/contracts';
import {
  colorSchema,
  earlierRuleKey,
  lookupChangeSchema,
  newLookupSchema,
  newStateSchema,
  settingsChangeSchema,
  settingsSchema,
  stateQuery,
  stateRuleChangeSchema,
  wordsChangeSchema,
  wordsSchema,
  type EarlierRuleKey,
  type LookupChange,
  type StateRuleChange,
  type NewLookup,
  type NewState,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import { pictureOnly, receiveFile, saveUpload } from '@hearth/server/files';
import { Operation, TakesFile } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Patch, Post, Put, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { output } from 'zod';
import { editSettings } from './edit-agency';
import { addLookup, changeLookup } from './edit-lookups';
import { removeEarlierRule } from './earlier-rules';
import { addState, editStateRule, stopServing } from './edit-states';

const access = MANAGE_AGENCY;
const logo = { ...pictureOnly, longestSide: 360 };

@Controller()
export class SettingsController {
  constructor(private readonly platform: Platform) {}

  @Get('settings')
  @Operation({
    id: 'settings.get',
    summary: "The agency's settings",
    access,
    response: settingsSchema,
  })
  async get() {
    const settings = await agencySettings(this.platform.db.manager);
    return {
      ...settings,
      inbox: settings.inbox ?? '',
      mailDomains: settings.mailDomains.join(', '),
    };
  }

  @Put('settings')
  @Operation({ id: 'settings.change', summary: 'Change them', access })
  change(
    @CurrentVisit() visit: Visit,
    @Body({ schema: settingsChangeSchema }) body: output<typeof settingsChangeSchema>,
  ) {
    return this.platform.db.transaction((tx) => editSettings(tx, visit, body));
  }

  @Get('settings/words')
  @Operation({
    id: 'settings.words',
    summary: 'What the agency calls things',
    access,
    response: wordsSchema,
  })
  words() {
    return agencySettings(this.platform.db.manager);
  }

  @Put('settings/words')
  @Operation({ id: 'settings.changeWords', summary: 'Change those words', access })
  changeWords(
    @CurrentVisit() visit: Visit,
    @Body({ schema: wordsChangeSchema }) body: output<typeof wordsChangeSchema>,
  ) {
    return this.platform.db.transaction((tx) => editSettings(tx, visit, body));
  }

  @Put('settings/color')
  @Operation({ id: 'settings.setColor', summary: 'Set the color of pages, mail and PDFs', access })
  setColor(
    @CurrentVisit() visit: Visit,
    @Body({ schema: colorSchema }) body: output<typeof colorSchema>,
  ) {
    return this.platform.db.transaction((tx) => editSettings(tx, visit, body));
  }

  @Put('settings/logo')
  @TakesFile()
  @Operation({ id: 'settings.setLogo', summary: "Upload the agency's logo", access })
  async setLogo(@CurrentVisit() visit: Visit, @Req() request: FastifyRequest) {
    const { id } = await saveUpload(this.platform, visit, await receiveFile(request), logo);
    await this.platform.db.transaction((tx) => editSettings(tx, visit, { logoId: id }));
  }

  @Delete('settings/logo')
  @Operation({ id: 'settings.removeLogo', summary: 'Show no logo', access })
  removeLogo(@CurrentVisit() visit: Visit) {
    return this.platform.db.transaction((tx) => editSettings(tx, visit, { logoId: null }));
  }

  @Post('state-rules')
  @Operation({ id: 'stateRules.add', summary: 'Serve a state, under these rules', access })
  addState(@CurrentVisit() visit: Visit, @Body({ schema: newStateSchema }) body: NewState) {
    return this.platform.db.transaction((tx) => addState(tx, visit, body));
  }

  @Delete('state-rules')
  @Operation({
    id: 'stateRules.remove',
    summary: 'Stop serving a state that has no open home',
    access,
  })
  stopServing(
    @CurrentVisit() visit: Visit,
    @Query({ schema: stateQuery }) { state }: output<typeof stateQuery>,
  ) {
    return this.platform.db.transaction((tx) => stopServing(tx, visit, state));
  }

  @Put('state-rules')
  @Operation({ id: 'stateRules.change', summary: "Change one state's rules", access })
  changeRules(
    @CurrentVisit() visit: Visit,
    @Body({ schema: stateRuleChangeSchema }) body: StateRuleChange,
  ) {
    return this.platform.db.transaction((tx) => editStateRule(tx, visit, body));
  }

  @Delete('state-rules/earlier')
  @Operation({
    id: 'stateRules.removeEarlier',
    summary: 'Remove an earlier value of a rule, which never held',
    access,
  })
  removeEarlierRule(
    @CurrentVisit() visit: Visit,
    @Query({ schema: earlierRuleKey }) key: EarlierRuleKey,
  ) {
    return this.platform.db.transaction((tx) => removeEarlierRule(tx, visit, key));
  }

  @Post('lookups')
  @Operation({ id: 'lookups.add', summary: 'Add an entry to a list', access })
  addEntry(@CurrentVisit() visit: Visit, @Body({ schema: newLookupSchema }) body: NewLookup) {
    return this.platform.db.transaction((tx) => addLookup(tx, visit, body));
  }

  @Patch('lookups')
  @Operation({ id: 'lookups.change', summary: 'Reword, move, retire or restore an entry', access })
  changeEntry(
    @CurrentVisit() visit: Visit,
    @Body({ schema: lookupChangeSchema }) body: LookupChange,
  ) {
    return this.platform.db.transaction((tx) => changeLookup(tx, visit, body));
  }
}
