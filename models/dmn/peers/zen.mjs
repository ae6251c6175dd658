// @ts-check
// Runs one table on GoRules ZEN. Reads a Job from standard input and prints a Timing.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/**
 * @typedef {object} Job
 * @property {"first" | "collect"} hitPolicy
 * @property {string[]} columns the inputs
 * @property {string[][]} rules each with its conditions, then its output
 * @property {Record<string, string | number | boolean>[]} inputs
 * @property {number} passes over the inputs, of which the fastest counts
 *
 * @typedef {object} Timing
 * @property {number} nanoseconds for one evaluation, by ZEN's own timer
 * @property {number[][]} answers the outputs for each input
 */

/** @type {Record<string, number>} */
const nanosecondsIn = { ns: 1, µs: 1e3, ms: 1e6, s: 1e9 };

/** @param {string} elapsed such as "12.5µs" */
function nanoseconds(elapsed) {
  return parseFloat(elapsed) * nanosecondsIn[elapsed.replace(/^[\d.]+/, "")];
}

/** @param {Job} job */
function graph({ hitPolicy, columns, rules }) {
  const fields = [...columns, "out"];
  /** @param {string} field */
  const column = (field) => ({ id: field, name: field, field });
  const content = {
    hitPolicy,
    inputs: columns.map(column),
    outputs: [column("out")],
    rules: rules.map((cells, n) => ({ _id: `r${n}`, ...Object.fromEntries(cells.map((cell, i) => [fields[i], cell])) })),
  };
  return {
    nodes: [
      { id: "in", name: "in", type: "inputNode" },
      { id: "table", name: "table", type: "decisionTableNode", content },
      { id: "out", name: "out", type: "outputNode" },
    ],
    edges: [
      { id: "a", sourceId: "in", targetId: "table" },
      { id: "b", sourceId: "table", targetId: "out" },
    ],
  };
}

const { ZenEngine } = createRequire(`${process.argv[2]}/`)("@gorules/zen-engine");
/** @type {Job} */
const job = JSON.parse(readFileSync(0, "utf8"));
const decision = new ZenEngine().createDecision(graph(job));

/** @type {Timing} */
const timing = { nanoseconds: Infinity, answers: [] };
for (let pass = 0; pass < job.passes; pass++) {
  let total = 0;
  timing.answers = [];
  for (const input of job.inputs) {
    const { performance, result } = await decision.evaluate(input);
    total += nanoseconds(performance);
    timing.answers.push([result ?? []].flat().flatMap((hit) => hit.out ?? []));
  }
  timing.nanoseconds = Math.min(timing.nanoseconds, total / job.inputs.length);
}
console.log(JSON.stringify(timing));
