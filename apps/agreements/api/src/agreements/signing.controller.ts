import { rejectionSchema, SIGN_AGREEMENTS, signatureSchema } from '@hearth/agreements-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Param, Post } from '@nestjs/common';
import { askForPaper, reject, sign, type Rejection, type Signature } from './signing';

const access = SIGN_AGREEMENTS;

/** What a family does. Staff cannot, not even when they act for the home. */
@Controller('providers/:providerId/agreements/:id')
export class SigningController {
  constructor(private readonly platform: Platform) {}

  @Post('signature')
  @Operation({ id: 'agreements.sign', summary: 'Sign an agreement', access })
  sign(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: signatureSchema }) body: Signature,
  ) {
    const { db, secretKey } = this.platform;
    return db.transaction((tx) => sign(tx, secretKey, visit, id, body));
  }

  @Post('rejection')
  @Operation({ id: 'agreements.reject', summary: 'Reject it, and say why', access })
  reject(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: rejectionSchema }) body: Rejection,
  ) {
    const { db, secretKey } = this.platform;
    return db.transaction((tx) => reject(tx, secretKey, visit, id, body));
  }

  @Post('paper-request')
  @Operation({ id: 'agreements.askForPaper', summary: 'Ask to sign it on paper', access })
  askForPaper(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => askForPaper(tx, visit, id));
  }
}
