import { accountPaths } from '@hearth/gateway-contract';
import { Problem } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Injectable } from '@nestjs/common';
import * as oidc from 'openid-client';

const TIMEOUT_SECONDS = 10;

/** What ties the provider's answer to the browser that asked. */
export type Checks = Record<'state' | 'nonce' | 'verifier', string>;

/** The agency's OpenID Connect provider. */
@Injectable()
export class IdentityProvider {
  private discovered?: oidc.Configuration;
  private readonly redirectUri: string;

  constructor(private readonly platform: Platform) {
    this.redirectUri = platform.settings.publicUrl + accountPaths.singleSignOn;
  }

  async ask(): Promise<{ url: string; checks: Checks }> {
    const [state, nonce] = [oidc.randomState(), oidc.randomNonce()];
    const verifier = oidc.randomPKCECodeVerifier();
    const { href } = oidc.buildAuthorizationUrl(await this.configuration(), {
      redirect_uri: this.redirectUri,
      scope: 'openid email',
      // Or someone whose browser knows another account would be refused for it again and again.
      prompt: 'select_account',
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: href, checks: { state, nonce, verifier } };
  }

  /** The claims of the ID token for which the browser has brought back a code. */
  async hear(search: string, { state, nonce, verifier }: Checks): Promise<oidc.IDToken> {
    const returned = Object.assign(new URL(this.redirectUri), { search });
    const tokens = await oidc
      .authorizationCodeGrant(await this.configuration(), returned, {
        expectedState: state,
        expectedNonce: nonce,
        pkceCodeVerifier: verifier,
      })
      .catch((error: unknown) => this.note(error));
    const claims = tokens?.claims();
    if (!claims)
      throw new Problem(400, 'Your work account did not confirm this sign-in. Please try again.');
    return claims;
  }

  /** Asked on first use, so that the portal starts while the provider is down. */
  private async configuration(): Promise<oidc.Configuration> {
    const { singleSignOn } = this.platform.settings;
    if (!singleSignOn) throw new Problem(409, 'Single sign-on is not set up.');
    const { clientId, clientSecret } = singleSignOn;
    const issuer = new URL(singleSignOn.issuer);
    // The settings allow http on loopback alone.
    const execute = issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [];
    this.discovered ??= await oidc
      .discovery(issuer, clientId, clientSecret, undefined, {
        execute: [...execute, oidc.enableNonRepudiationChecks],
        timeout: TIMEOUT_SECONDS,
      })
      .catch((error: unknown) => this.note(error));
    if (!this.discovered)
      throw new Problem(
        503,
        'We could not reach the sign-in of your work account. Try again soon.',
      );
    return this.discovered;
  }

  /** For whoever runs the portal. The error's cause may hold a person's claims, so that is left out. */
  private note(failure: unknown): undefined {
    const { message, error, cause } = failure as Error & { error?: string };
    const reason = error ?? (cause instanceof Error ? cause.message : undefined);
    this.platform.log.warn({ failure: message, reason }, 'single sign-on failed');
  }
}
