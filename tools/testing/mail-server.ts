import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually';
import { freePort } from './hearth';

/** A real SMTP server on loopback that keeps what it gets, and can be taken down and brought back. `options` are smtp-server's. */
export async function startMailServer(givenPort, options = {}) {
  const port = givenPort ?? (await freePort());
  const received = [];
  const unknown = new Set();
  let server, held;

  function onData(stream, { envelope }, done) {
    simpleParser(stream).then((mail) => {
      if (stream.sizeExceeded)
        return done(Object.assign(new Error('Too large'), { responseCode: 552 }));
      received.push({ ...mail, to: envelope.rcptTo.map(({ address }) => address).join() });
      void Promise.resolve(held).then(() => done());
    }, done);
  }

  const onRcptTo = ({ address }, _session, done) =>
    done(unknown.has(address) ? new Error('No such mailbox') : undefined);

  const mail = {
    url: `smtp://127.0.0.1:${port}`,
    received,
    /** Addresses that it refuses. */
    unknown,
    about: (words) => received.filter(({ subject }) => subject.includes(words)),
    /** The newest mail to an address with these words in its subject, once it has come. */
    async awaited(to, words) {
      return eventually(
        () =>
          mail.about(words).findLast((one) => one.to === to) ??
          Promise.reject(new Error(`No mail "${words}" to ${to}`)),
      );
    },
    /** The path of the link in that mail. */
    linkTo: async (to, words) =>
      new URL(/http\S+/.exec((await mail.awaited(to, words)).text)[0]).pathname,
    /** Leaves senders waiting for its answer, until what this returns is called. */
    hold() {
      let release;
      held = new Promise((resolve) => (release = resolve));
      return release;
    },
    start() {
      server = new SMTPServer({
        disabledCommands: ['AUTH', 'STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onRcptTo,
        onData,
        ...options,
      });
      server.on('error', () => undefined); // A sender that is killed resets its connection.
      return once(server.listen(port, '127.0.0.1'), 'listening');
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  await mail.start();
  return mail;
}
