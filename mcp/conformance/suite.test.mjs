// The scenarios of the official conformance suite that apply to any server.
//
// The others need the suite's fixtures (tools, prompts and resources such as
// test_simple_text), or something optional that this server does not offer:
// sessions, logging, completions, resource subscriptions, tasks or skills.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import http from "node:http";
import { test } from "node:test";

import { serveHTTP } from "./server.mjs";

const inBoth = ["tools-list", "resources-list", "prompts-list", "dns-rebinding-protection"];
const scenarios = {
  "2025-11-25": [...inBoth, "server-initialize", "ping"],
  "2026-07-28": [...inBoth, "server-stateless", "caching", "http-header-validation", "server-sse-multiple-streams", "sep-2164-resource-not-found", "input-required-result-unsupported-methods"],
};

// The checks within those scenarios that do not pass, and why.
const excused = {
  "sep-2575-server-rejects-undeclared-capability": "needs the fixture test_missing_capability",
  "sep-2575-missing-capability-http-400": "needs the fixture test_missing_capability",
  "sep-2575-http-server-no-independent-requests-on-stream": "needs the fixture test_streaming_elicitation",
  "sep-2575-server-no-log-without-loglevel": "needs the fixture test_logging_tool",
  "sep-2575-server-sends-tools-list-changed-on-subscription": "needs a fixture that changes the tool list",
  "sep-2575-server-sends-prompts-list-changed-on-subscription": "the prompts never change",
  "sep-2164-data-uri": "a SHOULD: mcp-go names a missing resource in the message, and not in the data",
};

// withToken returns the address of a relay that adds the token, which the suite cannot send.
async function withToken(t, { url, headers }) {
  const relay = http.createServer((request, response) => {
    const onward = http.request(url, { method: request.method, headers: { ...request.headers, ...headers } }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    request.pipe(onward);
  });
  t.after(() => relay.close().closeAllConnections());
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${relay.address().port}/mcp`;
}

for (const [revision, names] of Object.entries(scenarios)) {
  test(`conformance suite, ${revision}`, async (t) => {
    const url = await withToken(t, await serveHTTP(t));
    for (const name of names) {
      await t.test(name, async (t) => {
        const folder = `results/${revision}/${name}`;
        const args = ["server", "--url", url, "--spec-version", revision, "--scenario", name, "--output-dir", folder];
        await once(execFile("node_modules/.bin/conformance", args), "close"); // Its exit code counts the excused checks too.
        const checks = JSON.parse(readFileSync(globSync(`${folder}/*/checks.json`)[0]));
        const passed = checks.filter((check) => check.status === "SUCCESS").length;
        const others = checks.filter((check) => check.status !== "SUCCESS" && check.status !== "INFO");
        assert.deepEqual(others.filter((check) => !excused[check.id]), []);
        assert.ok(passed > 0, "no check ran");
        t.diagnostic(`${passed} checks passed`);
        for (const check of others) t.diagnostic(`${check.status} ${check.id}: ${excused[check.id]}`);
      });
    }
  });
}
