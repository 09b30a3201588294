import { ANSWER_REQUESTS } from '@hearth/contracts';
import {
  newSavedReplySchema,
  savedRepliesSchema,
  savedReplyChangeSchema,
  type NewSavedReply,
  type SavedReplyChange,
} from '@hearth/gateway-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { changeSavedReply, listSavedReplies, removeSavedReply, saveReply } from './saved-replies';

const access = ANSWER_REQUESTS;

@Controller('saved-replies')
export class SavedRepliesController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'savedReplies.list',
    summary: "The caller's saved replies, and those that are shared",
    access,
    response: savedRepliesSchema,
  })
  async list(@CurrentVisit() visit: Visit) {
    return { items: await listSavedReplies(this.platform.db.manager, visit) };
  }

  @Post()
  @Operation({ id: 'savedReplies.add', summary: 'Save a reply', access })
  add(@CurrentVisit() visit: Visit, @Body({ schema: newSavedReplySchema }) body: NewSavedReply) {
    return this.platform.db.transaction((tx) => saveReply(tx, visit, body));
  }

  @Put(':id')
  @Operation({ id: 'savedReplies.change', summary: 'Change a saved reply', access })
  change(
    @CurrentVisit() visit: Visit,
    @Param('id') id: string,
    @Body({ schema: savedReplyChangeSchema }) body: SavedReplyChange,
  ) {
    return this.platform.db.transaction((tx) => changeSavedReply(tx, visit, id, body));
  }

  @Delete(':id')
  @Operation({ id: 'savedReplies.remove', summary: 'Delete a saved reply', access })
  remove(@CurrentVisit() visit: Visit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => removeSavedReply(tx, visit, id));
  }
}
