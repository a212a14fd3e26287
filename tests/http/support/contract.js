// Checks replies against api/openapi.yaml.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { parse } from "yaml";
import { ROOT } from "./daemon.js";

export const DESCRIPTION_TEXT = readFileSync(`${ROOT}api/openapi.yaml`, "utf8");
export const DESCRIPTION = parse(DESCRIPTION_TEXT);

/** Users must allow for new fields. The tests allow none, so that each one gets described. */
function closed(node) {
  if (Array.isArray(node)) return node.map(closed);
  if (node === null || typeof node !== "object") return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value)]));
  return node.properties ? { additionalProperties: false, ...copy } : copy;
}

const ajv = addFormats(new Ajv({ strict: false }));
ajv.addSchema({ components: closed(DESCRIPTION.components) }, "api");

/** Follows a `$ref`. */
export function resolved(node) {
  if (!node?.$ref) return node;
  const keys = node.$ref.split("/").slice(1);
  return keys.reduce((parent, key) => parent[key], DESCRIPTION);
}

export function assertMatches(schema, value) {
  const validate = schema.$ref ? ajv.getSchema(`api${schema.$ref}`) : ajv.compile(schema);
  if (!validate(value)) assert.fail(JSON.stringify(validate.errors.slice(0, 8), null, 1));
}

function describedResponse(method, path, status) {
  const responses = DESCRIPTION.paths[path]?.[method.toLowerCase()]?.responses;
  if (status >= 400)
    return resolved(responses?.[status]) ?? DESCRIPTION.components.responses.Problem;
  if (responses) assert.ok(responses[status], `${method} ${path} is not said to answer ${status}`);
  return resolved(responses?.[status]);
}

/** Checks a reply's status, headers, type and body. Other files, HEAD and OPTIONS are let pass. */
export function assertDescribed(method, path, reply) {
  const response = describedResponse(method, path, reply.status);
  if (!response?.content || method === "HEAD") return;
  for (const [name, header] of Object.entries(response.headers ?? {})) {
    const { schema } = resolved(header);
    const value = reply.headers[name.toLowerCase()];
    assertMatches(schema, schema.type === "integer" ? Number(value) : value);
  }
  const content = response.content[reply.type];
  assert.ok(content, `${method} ${path} is not said to answer ${reply.status} as ${reply.type}`);
  for (const value of reply.lines ?? [reply.json ?? reply.text])
    assertMatches(content.schema, value);
}
