import type { Caller } from '@hearth/contracts';
import type { Assertion, Attestation } from '@hearth/gateway-contract';
import { agencySettings } from '@hearth/server/agency';
import { Problem } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Injectable } from '@nestjs/common';
import type { AuthenticatorTransportFuture } from '@simplewebauthn/server';
import { CHALLENGE_MS, Challenges, type Purpose } from './challenges';
import { Passkey } from './passkey.entity';

const webAuthn = () => import('@simplewebauthn/server');

export type NewKey = Pick<Passkey, 'credentialId' | 'publicKey' | 'counter' | 'transports'>;

const unchecked = () => new Problem(400, 'We could not check this passkey. Please try again.');

/** WebAuthn's two exchanges: making a passkey, and using one. Both need the device to be unlocked. */
@Injectable()
export class Ceremonies {
  private readonly origin: string;
  private readonly rpID: string;

  constructor(
    private readonly platform: Platform,
    private readonly challenges: Challenges,
  ) {
    this.origin = platform.settings.publicUrl;
    this.rpID = new URL(this.origin).hostname;
  }

  async askToMake({ id, username, name }: Caller) {
    const { generateRegistrationOptions } = await webAuthn();
    const options = await generateRegistrationOptions({
      rpID: this.rpID,
      rpName: (await agencySettings(this.platform.db.manager)).name,
      userID: new TextEncoder().encode(id),
      userName: username,
      userDisplayName: name,
      challenge: this.challenges.issue(`add for ${id}`),
      timeout: CHALLENGE_MS,
      excludeCredentials: await this.credentialsOf(id),
      authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    });
    return { origin: this.origin, options };
  }

  async checkMade(userId: string, made: Attestation): Promise<NewKey> {
    const { verifyRegistrationResponse } = await webAuthn();
    const { transports, ...response } = made.response;
    const { registrationInfo } = await this.verified(`add for ${userId}`, (expected) =>
      verifyRegistrationResponse({
        ...expected,
        response: { ...made, response, clientExtensionResults: {} },
      }),
    );
    if (registrationInfo?.credential.id !== made.id) throw unchecked();
    const { publicKey, counter } = registrationInfo.credential;
    return {
      credentialId: made.id,
      publicKey: Buffer.from(publicKey).toString('base64url'),
      counter: String(counter),
      transports,
    };
  }

  /** Without a user, the device offers whichever passkeys it has for the portal. */
  async askToUse(purpose: Purpose, userId?: string) {
    const { generateAuthenticationOptions } = await webAuthn();
    const options = await generateAuthenticationOptions({
      rpID: this.rpID,
      challenge: this.challenges.issue(purpose),
      timeout: CHALLENGE_MS,
      userVerification: 'required',
      allowCredentials: userId ? await this.credentialsOf(userId) : [],
    });
    return { origin: this.origin, options };
  }

  async checkUsed(purpose: Purpose, passkey: Passkey, used: Assertion): Promise<void> {
    const { verifyAuthenticationResponse } = await webAuthn();
    const { authenticationInfo } = await this.verified(purpose, (expected) =>
      verifyAuthenticationResponse({
        ...expected,
        response: { ...used, clientExtensionResults: {} },
        credential: {
          id: passkey.credentialId,
          publicKey: Buffer.from(passkey.publicKey, 'base64url'),
          counter: Number(passkey.counter),
        },
      }),
    );
    await this.platform.db.manager.update(Passkey, passkey.id, {
      counter: String(authenticationInfo.newCounter),
      lastUsedAt: new Date(),
    });
  }

  private async verified<Result extends { verified: boolean }>(
    purpose: Purpose,
    verify: (expected: {
      expectedOrigin: string;
      expectedRPID: string;
      expectedChallenge: (answered: string) => Promise<boolean>;
      requireUserVerification: true;
    }) => Promise<Result>,
  ): Promise<Result> {
    const result = await verify({
      expectedOrigin: this.origin,
      expectedRPID: this.rpID,
      expectedChallenge: (answered) => this.challenges.spend(purpose, answered),
      requireUserVerification: true,
    }).catch((error: unknown) => {
      throw error instanceof Problem ? error : unchecked();
    });
    if (!result.verified) throw unchecked();
    return result;
  }

  private async credentialsOf(userId: string) {
    const passkeys = await this.platform.db.manager.findBy(Passkey, { userId });
    return passkeys.map(({ credentialId, transports }) => ({
      id: credentialId,
      transports: transports as AuthenticatorTransportFuture[],
    }));
  }
}
