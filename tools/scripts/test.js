import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import {
  installBrowser,
  installFakeTime,
  installPooler,
  installPoppler,
  installPostgres,
  installServers,
} from './programs.js';
import { build, installPackages, runBeside } from './shell.js';

const REPORTS = 'tmp/reports';

installPackages();
// The installs mostly wait for the network and the disk.
const building = build();
installPostgres();
installPooler();
installFakeTime();
installPoppler();
installServers();
const CHROMIUM = await installBrowser();
await building;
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

const CHECKS = [
  'prettier --check --log-level=warn .',
  // Each once for the whole workspace, since a run for each project would load the same libraries again and again.
  ...['tsconfig.server.json', 'tsconfig.web.json', 'apps/e2e/smoke'].map(
    (project) => `node node_modules/typescript-native/bin/tsc --project ${project}`,
  ),
  // Nx has worked out its graph for the build, and the rule on boundaries reads it.
  'eslint --max-warnings 0 --cache --cache-location tmp/eslint-cache .',
  'knip --no-progress',
  'knip --no-progress --cycles',
  'node tools/scripts/spanish.js --check',
];

/** At the lowest priority, the checks take the time in which the tests wait. */
async function check() {
  for (const command of CHECKS) tally(await runBeside(`nice -n 19 ${command}`));
}

const checking = check();
tally(await runBeside(`jest --json --outputFile=${REPORTS}/jest.json`), 'jest.json', (report) => ({
  passed: report.numPassedTests,
  failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
}));
tally(
  await runBeside('playwright test --config apps/e2e --reporter=list,json', {
    CHROMIUM,
    PLAYWRIGHT_JSON_OUTPUT_FILE: `${REPORTS}/playwright.json`,
  }),
  'playwright.json',
  ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
);
await checking;

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
