import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { eventually, freePort } from '@hearth/testing';
import { Builder, By } from 'selenium-webdriver';
import { test as base, expect, PHONE } from '../src/fixtures';

/** The ways in which a person uses a page. Each waits for its control. */
function handsOn(driver, url) {
  async function act(xpath, use) {
    await expect(async () => {
      const element = await driver.findElement(By.xpath(xpath));
      // The driver would leave it under the bottom bar.
      await driver.executeScript((one) => one.scrollIntoView({ block: 'center' }), element);
      await use(element);
    }).toPass({ timeout: 20_000 });
  }
  const field = (label) => `//*[@id = //label[. = "${label}"]/@for]`;
  const run = (script, ...given) => driver.executeScript(script, ...given);
  return {
    run,
    visit: (path) => driver.get(url + path),
    reload: () => driver.navigate().refresh(),
    press: (words) =>
      act(`(//a | //button | //label)[starts-with(normalize-space(), "${words}")]`, (control) =>
        control.click(),
      ),
    type: (label, text) => act(field(label), (control) => control.sendKeys(text)),
    holds: (label, text) =>
      act(field(label), async (control) => expect(await control.getProperty('value')).toBe(text)),
    sees: (words) => expect.poll(() => run(() => document.body.innerText)).toContain(words),
  };
}

export const test = base.extend({
  /** WebKitGTK in its narrowest window, which has a phone's layout. */
  async webkit({ portal }, provide, info) {
    const port = await freePort();
    const server = spawn('WebKitWebDriver', [`--port=${port}`], {
      stdio: 'ignore',
      // For the order of a date's parts, and AM and PM.
      env: { ...process.env, LC_ALL: 'C' },
    });
    try {
      const address = `http://127.0.0.1:${port}`;
      await eventually(() => fetch(`${address}/status`));
      const driver = await new Builder()
        .usingServer(address)
        .withCapabilities({ browserName: 'MiniBrowser' })
        .build();
      await driver.manage().window().setRect({ width: PHONE, height: 800 });
      await provide(handsOn(driver, portal.url));
      writeFileSync(info.outputPath('last-screen.png'), await driver.takeScreenshot(), 'base64');
      await driver.quit();
    } finally {
      server.kill();
    }
  },
});
