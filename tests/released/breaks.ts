/** Each way in which `current` would fail a user of `released`. Additions are no break. */
export function breaksOf(released, current) {
  const gone = ["exports", "commands", "settings"].flatMap((kind) =>
    released[kind].filter((name) => !current[kind].includes(name)).map((name) => `${name} is gone`),
  );
  return [...gone, ...routeBreaks(inlined(released.openapi), inlined(current.openapi))];
}

/** The document's paths, with each `$ref` replaced by what it points to. */
function inlined(document) {
  const copy = JSON.parse(JSON.stringify(document));
  const target = ($ref) =>
    $ref.split("/").reduce((node, key) => (key === "#" ? node : node[key]), copy);
  (function visit(node) {
    for (const [key, child] of Object.entries(node)) {
      if (child?.$ref) node[key] = target(child.$ref);
      else if (child && typeof child === "object") visit(child);
    }
  })(copy);
  return copy.paths;
}

function* routeBreaks(released, current) {
  for (const [path, methods] of Object.entries(released)) {
    for (const [method, before] of Object.entries(methods)) {
      const route = `${method.toUpperCase()} ${path}`;
      const after = current[path]?.[method];
      if (after) yield* operationBreaks(route, before, after);
      else yield `${route} is gone`;
    }
  }
}

function* operationBreaks(route, before, after) {
  if (after.operationId !== before.operationId) yield `${route} ${before.operationId} is gone`;
  if (isOpen(before) && !isOpen(after)) yield `${route} token has become required`;
  yield* schemaBreaks(`${route} parameters`, parametersOf(before), parametersOf(after), true);
  if (after.requestBody?.required && !before.requestBody?.required) {
    yield `${route} body has become required`;
  }
  yield* contentBreaks(`${route} body`, before.requestBody, after.requestBody, true);
  for (const [status, response] of Object.entries(before.responses)) {
    const place = `${route} ${status}`;
    if (after.responses[status]) yield* contentBreaks(place, response, after.responses[status]);
    else yield `${place} is gone`;
  }
}

function isOpen({ security = [] }) {
  return security.length === 0 || security.some((way) => Object.keys(way).length === 0);
}

/** As the schema of one object. */
function parametersOf({ parameters = [] }) {
  const nameOf = (parameter) => `${parameter.in}.${parameter.name}`;
  return {
    properties: Object.fromEntries(parameters.map((each) => [nameOf(each), each.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

function* contentBreaks(place, before, after, isRequest = false) {
  for (const [type, { schema = {} }] of Object.entries(before?.content ?? {})) {
    const kept = after?.content?.[type];
    if (kept) yield* schemaBreaks(place, schema, kept.schema ?? {}, isRequest);
    else yield `${place} as ${type} is gone`;
  }
}

/** Each released variant must live on in some current one. The nearest explains a break. */
function schemaBreaks(place, before, after, isRequest) {
  return variantsOf(before).flatMap((variant) => {
    const [nearest] = variantsOf(after)
      .filter((candidate) => isSameKind(variant, candidate))
      .map((candidate) => [...memberBreaks(place, variant, candidate, isRequest)])
      .sort((one, other) => one.length - other.length);
    return nearest ?? [`${place} = ${"const" in variant ? variant.const : variant.type} is gone`];
  });
}

function variantsOf({ anyOf, oneOf, enum: values, ...rest }) {
  const choices =
    anyOf ??
    oneOf ??
    values?.map((value) => ({ const: value })) ??
    (Array.isArray(rest.type) ? rest.type.map((type) => ({ type })) : undefined);
  return choices ? choices.flatMap((choice) => variantsOf({ ...rest, ...choice })) : [rest];
}

function isSameKind(before, after) {
  if ("const" in after) return after.const === before.const;
  return !before.type || !after.type || before.type === after.type;
}

function* memberBreaks(place, before, after, isRequest) {
  const kept = membersOf(after);
  for (const [name, schema] of Object.entries(membersOf(before))) {
    if (kept[name]) yield* schemaBreaks(`${place}.${name}`, schema, kept[name], isRequest);
    else yield `${place}.${name} is gone`;
  }
  const [was, is] = [before.required ?? [], after.required ?? []];
  for (const name of isRequest ? is : was) {
    if (isRequest && !was.includes(name)) yield `${place}.${name} has become required`;
    if (!isRequest && kept[name] && !is.includes(name)) yield `${place}.${name} may be missing`;
  }
}

function membersOf({ properties, prefixItems, items, additionalProperties }) {
  const members = { ...properties, ...prefixItems, "[]": items, "*": additionalProperties };
  return Object.fromEntries(Object.entries(members).filter(([, each]) => typeof each === "object"));
}
