import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A server on loopback. `answer` takes a request and its body, and gives the status and some JSON. What it throws is kept in `faults`. */
export async function startStandIn(answer, port = 0) {
  const faults = [];
  const server = createServer(async (request, response) => {
    let [status, json] = [400, {}];
    try {
      [status, json = {}] = await answer(request, await buffer(request));
    } catch (error) {
      faults.push(error.message);
    }
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
  }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    faults,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
