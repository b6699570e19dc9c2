// Writes the API's types from the server's own OpenAPI description. With --check, fails if they are stale.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const target = here("../src/api/schema.gen.ts");
const python = [here("../../../.venv/bin/python"), here("../../../.venv/Scripts/python.exe")].find(existsSync);
const describe = "import json; from staffroom_cloud.app import create_app; print(json.dumps(create_app().openapi()))";

const api = JSON.parse(execFileSync(python ?? "python", ["-c", describe], { encoding: "utf8", maxBuffer: 1 << 26 }));
// The gateway is for laptops and external agents.
api.paths = Object.fromEntries(Object.entries(api.paths).filter(([path]) => !path.startsWith("/api/gateway/")));
const types = astToString(await openapiTS(api, { defaultNonNullable: false }));
const text = `// Made by \`npm run api\`. Do not edit.\n\n${types}`;

if (!process.argv.includes("--check")) {
  writeFileSync(target, text);
} else if (readFileSync(target, "utf8").replaceAll("\r\n", "\n") !== text) {
  console.error("The console's API types are stale. Run `npm run api` in cloud/console.");
  process.exit(1);
}
