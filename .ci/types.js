// Runs tsc. It also checks the untyped files that typed ones import, so the errors in tsconfig's `exclude` are dropped.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { exclude } = JSON.parse(readFileSync("tsconfig.json", "utf8"));
const { stdout, stderr, status } = spawnSync("tsc", ["--pretty", "false"], { encoding: "utf8" });
const errors = stdout.split(/^(?=\S)/m).filter(Boolean);
const kept = errors.filter((error) => !exclude.some((file) => error.startsWith(`${file}(`)));
process.stdout.write(kept.join("") + stderr);
process.exit(kept.length || (status !== 0 && !errors.length) ? 1 : 0);
