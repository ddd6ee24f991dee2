import { once } from "node:events";
import { createServer, request, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { watchForUnroutableRequests } from "./unroutable-requests";

test("a server's listener gets the API's odd requests in a form that Next routes", async () => {
  watchForUnroutableRequests();
  const server = createServer(({ method, url }, response) => response.end(`${method} ${url}`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  async function seen(method: string, path: string) {
    const [response] = await once(
      request({ host: "127.0.0.1", port, method, path }).end(),
      "response",
    );
    return text(response as IncomingMessage);
  }

  expect(await seen("TRACE", "/api/v1/project")).toBe("OPTIONS /api/v1/project");
  expect(await seen("PROPFIND", "/api/v1/project")).toBe("OPTIONS /api/v1/project");
  expect(await seen("GET", "/api/v1/100%/text?a=%20")).toBe("GET /api/v1/100%25/text?a=%20");
  expect(await seen("GET", "/api/v1/100%25/text")).toBe("GET /api/v1/100%25/text");
  expect(await seen("TRACE", "/elsewhere")).toBe("TRACE /elsewhere");
});
