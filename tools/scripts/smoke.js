import { installPackages, run, stop } from './shell.js';

const [baseUrl] = process.argv.slice(2);
const { SMOKE_LOGIN: login, SMOKE_PASSWORD: password, SMOKE_CODE: code = '' } = process.env;
if (!URL.canParse(baseUrl) || !login || !password)
  stop('Usage: SMOKE_LOGIN=… SMOKE_PASSWORD=… npm run smoke -- https://portal.example.org');

installPackages();
if (!run('cypress install')) stop("Cypress's program could not be downloaded.");
const { default: cypress } = await import('cypress');
const result = await cypress.run({
  project: 'apps/e2e/smoke',
  config: { e2e: { baseUrl } },
  env: { login, password, code },
});
if (result.totalPassed !== 1) stop(result.message ?? 'The smoke test failed.');
