import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider, { interactionPolicy } from 'oidc-provider';

const LOGIN_PAGE = `<!doctype html><title>Work</title><link rel="icon" href="data:,">
  <form method="post"><label>Account <input name="account"></label></form>`;

/**
 * A real OpenID Connect provider on loopback, whose page takes any account without a password. As at
 * Entra and Google, the address is in the ID token. `accounts` has the claims of each subject.
 */
export async function startIdentityProvider() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const client = { client_id: 'hearth', client_secret: 'made-up-secret' };
  const accounts = {};

  /** Begins to serve, once the portal's address is known. */
  function register(portalUrl) {
    const policy = interactionPolicy.base();
    policy.add(new interactionPolicy.Prompt({ name: 'select_account', requestable: true }), 0);
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const provider = new Provider(url, {
      clients: [{ ...client, redirect_uris: [`${portalUrl}/single-sign-on`] }],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['made-up-key'] },
      claims: { email: ['email', 'email_verified', 'xms_edov'] },
      conformIdTokenClaims: false,
      features: { devInteractions: { enabled: false } },
      interactions: { policy },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      findAccount: (_context, sub) => ({
        accountId: sub,
        claims: () => ({ ...accounts[sub], sub }),
      }),
    });
    const serve = provider.callback();
    server.on('request', async (request, response) => {
      if (!request.url.startsWith('/interaction/')) return serve(request, response);
      if (request.method === 'GET')
        return response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
      const accountId = new URLSearchParams(await text(request)).get('account');
      const grant = new provider.Grant({ accountId, clientId: client.client_id });
      grant.addOIDCScope('openid email');
      const chosen = {
        select_account: {},
        login: { accountId },
        consent: { grantId: await grant.save() },
      };
      await provider.interactionFinished(
        request,
        response,
        accountId ? chosen : { error: 'access_denied' },
      );
    });
  }

  /** Goes through its pages as a browser does, and returns the query with which it sends that back. */
  async function visit(address, account) {
    const cookies = [];
    while (address.startsWith(url)) {
      const answer = await fetch(address, {
        redirect: 'manual',
        headers: { cookie: cookies.join('; ') },
        ...(address.includes('/interaction/') && { method: 'POST', body: `account=${account}` }),
      });
      if (!answer.headers.has('location')) throw new Error(await answer.text());
      cookies.unshift(...answer.headers.getSetCookie().map((cookie) => cookie.split(';')[0]));
      address = new URL(answer.headers.get('location'), url).href;
    }
    return new URL(address).search;
  }

  return {
    url,
    accounts,
    settings: {
      OIDC_ISSUER: url,
      OIDC_CLIENT_ID: client.client_id,
      OIDC_CLIENT_SECRET: client.client_secret,
    },
    register,
    visit,
    stop: () => server.close().closeAllConnections(),
  };
}
