import { TestEnvironment } from 'jest-environment-jsdom';

/** jsdom, with the parts of a browser that it lacks taken from Node. */
export default class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, { TextEncoder, fetch, Request, Response, Headers, structuredClone });
    // It lays nothing out, so there is nowhere to scroll to.
    this.global.Element.prototype.scrollIntoView = () => undefined;
  }
}
