// Starts the program under test on its fake, with none of the caller's settings.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";

export const command = process.env.BINARY;

// serveHTTP returns a server's address and the header that it wants. The server ends with the test.
export async function serveHTTP(t, env = {}) {
  const token = randomUUID();
  const server = spawn(command, ["--demo", "--http", ":0"], { env: { ...env, ARCANE_MCP_HTTP_TOKEN: token }, stdio: ["ignore", "inherit", "pipe"] });
  t.after(() => server.kill());
  const [line] = await once(createInterface(server.stderr), "line");
  return { url: new URL(JSON.parse(line).url), headers: { authorization: `Bearer ${token}` } };
}
