// @ts-check
// Loads DMN documents in dmn-moddle, the reader of Camunda's modeller. Reads them
// by name, as JSON, from standard input, and prints each one's complaints by name.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const { DmnModdle } = await import(pathToFileURL(createRequire(`${process.argv[2]}/`).resolve("dmn-moddle")).href);

/** @type {Record<string, string>} */
const documents = JSON.parse(readFileSync(0, "utf8"));
/** @type {Record<string, string[]>} */
const complaints = {};
for (const [name, xml] of Object.entries(documents)) {
  /** @type {{warnings: {message: string}[]}} */
  const { warnings } = await new DmnModdle().fromXML(xml).catch((/** @type {Error} */ error) => ({ warnings: [error] }));
  complaints[name] = warnings.map((warning) => warning.message);
}
console.log(JSON.stringify(complaints));
