import { defineConfig } from 'cypress';

export default defineConfig({
  // A picture of a real portal could show a child's name.
  screenshotOnRunFailure: false,
  defaultCommandTimeout: 20_000,
  viewportWidth: 1280,
  e2e: { specPattern: 'smoke.cy.ts', supportFile: false },
});
