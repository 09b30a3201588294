import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import {
  installBrowser,
  installPooler,
  installPoppler,
  installPostgres,
  installServers,
} from './programs.js';
import { build, installPackages, run } from './shell.js';

const REPORTS = 'tmp/reports';

installPackages();
installPostgres();
installPooler();
installPoppler();
installServers();
const CHROMIUM = await installBrowser();
build();
rmSync('tmp/seeded-demo.stamp', { force: true });
rmSync(REPORTS, { recursive: true, force: true });
mkdirSync(REPORTS, { recursive: true });

let passed = 0;
let failed = 0;

/** Adds up a runner's tests. One that fails without a failed test counts as one failure. */
function tally(succeeded, file, count) {
  const path = `${REPORTS}/${file}`;
  const counts = file && existsSync(path) ? count(JSON.parse(readFileSync(path, 'utf8'))) : {};
  passed += counts.passed ?? 0;
  failed += counts.failed || (succeeded ? 0 : 1);
}

tally(run('prettier --check --log-level=warn .'));
// Each once for the whole workspace, since a run for each project would load the same libraries again and again.
for (const project of ['tsconfig.server.json', 'tsconfig.web.json', 'apps/e2e/smoke'])
  tally(run(`node node_modules/typescript-native/bin/tsc --project ${project}`));
// Nx has worked out its graph for the build, and the rule on boundaries reads it.
tally(run('eslint --max-warnings 0 --cache --cache-location tmp/eslint-cache .'));
tally(run('knip --no-progress') && run('knip --no-progress --cycles'));
tally(run('node tools/scripts/spanish.js --check'));
tally(run(`jest --json --outputFile=${REPORTS}/jest.json`), 'jest.json', (report) => ({
  passed: report.numPassedTests,
  failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
}));
tally(
  run('playwright test --config apps/e2e --reporter=list,json', {
    CHROMIUM,
    PLAYWRIGHT_JSON_OUTPUT_FILE: `${REPORTS}/playwright.json`,
  }),
  'playwright.json',
  ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
);

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
