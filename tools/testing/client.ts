/** One person's calls to the API, with their cookie. Paths are given without /api. */
export class Client {
  cookie = '';
  /** An API token, in place of the cookie. */
  token;
  session;

  constructor(url) {
    this.url = url;
  }

  /** The path of a family's own records. */
  get home() {
    return `/provider-records/providers/${this.session.providerId}`;
  }

  async signIn(login, password) {
    const { status, body } = await this.post('/session', { login, password });
    if (status !== 200) throw new Error(`${login} could not sign in: ${body.detail}`);
    this.session = body;
    return this;
  }

  async send(method, path, body, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await (globalThis.fromSource?.call ?? fetch)(`${this.url}/api${path}`, {
      method,
      headers: {
        cookie: this.cookie,
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    const [cookie] = response.headers.getSetCookie();
    if (cookie) this.cookie = cookie.split(';')[0];
    const bytes = Buffer.from(await response.arrayBuffer());
    const answersJson = /json/.test(response.headers.get('content-type'));
    return {
      status: response.status,
      headers: response.headers,
      body: answersJson ? JSON.parse(bytes) : bytes,
    };
  }

  get = (path) => this.send('GET', path);
  post = (path, body) => this.send('POST', path, body);
  patch = (path, body) => this.send('PATCH', path, body);

  put = (path, body) => this.send('PUT', path, body);

  /** The body of a read that must succeed. */
  async read(path) {
    const { status, body } = await this.get(path);
    if (status !== 200) throw new Error(`GET ${path} answered ${status}: ${body.detail}`);
    return body;
  }

  upload(path, name, content, method = 'POST') {
    const form = new FormData();
    form.set('file', new Blob([content]), name);
    return this.send(method, path, form);
  }
}
