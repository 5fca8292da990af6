import { basename } from "node:path";
import { parse } from "acorn";

/*
 * In Vaadin's precompiled bundle each source module is a function that runs once, and first runs those it imports:
 *
 *     var Button, initButton = once(() => { initLit(), Button = class { static get is() { return `vaadin-button` } } });
 *
 * The file `generated-flow-imports` ends by running the module of every component. With a call taken out of that list,
 * and each `once` marked as pure, a bundler drops whatever only that component needed.
 */

/**
 * Takes the bundle's sources by file name. Returns a function that gives a file's new source, in which the only
 * elements are those with these tags, and those that they are made of.
 */
export function withOnlyElements(tags, sources) {
  const files = new Map();
  const file = (name) => files.get(name) ?? files.set(name, readFile(sources.get(name), file)).get(name);
  return (name) => {
    const { source, modules, last } = file(name);
    const edits = [...modules.values()].map(({ start }) => ({ start, end: start, text: "/* @__PURE__ */" }));
    if (name.startsWith("generated-flow-imports")) {
      edits.push(...unwanted(last.imports(), tags).map(({ start, end }) => ({ start, end, text: "0" })));
    }
    const kept = edits.map(({ start, text }, i) => source.slice(edits[i - 1]?.end ?? 0, start) + text);
    return kept.join("") + source.slice(edits.at(-1)?.end ?? 0);
  };
}

/** The calls that would define an element which none of the tags needs. Connectors that define none are kept. */
function unwanted(calls, tags) {
  const all = [...reach(calls.map(({ module }) => module))];
  const wanted = tags.map((tag) => {
    const module = all.find((each) => each.tags.includes(tag));
    if (!module) throw new Error(`Vaadin's bundle has no <${tag}>, or is no longer laid out as expected.`);
    return module;
  });
  const needed = reach(wanted);
  return calls.filter(({ module }) => [...reach([module])].some((each) => each.tags.length > 0 && !needed.has(each)));
}

/** These modules, and all that they import. */
function reach(modules) {
  const found = new Set(modules);
  for (const each of found) for (const { module } of each.imports()) found.add(module);
  return found;
}

/** @param file gives another file of the bundle, by its name */
function readFile(source, file) {
  const { body } = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  const of = (type, part) => body.filter((node) => node.type === type).flatMap(part);
  const imported = new Map(
    of("ImportDeclaration", ({ specifiers, source }) =>
      specifiers.map(({ local, imported }) => [local.name, () => file(basename(source.value)).exported(imported.name)]),
    ),
  );
  const exported = new Map(
    of("ExportNamedDeclaration", ({ specifiers }) =>
      specifiers.map(({ local, exported }) => [exported.name, local.name]),
    ),
  );
  const find = (name) => modules.get(name) ?? imported.get(name)?.();
  const asModule = ({ start, end, arguments: [run] }) => ({
    start,
    tags: Array.from(source.slice(start, end).matchAll(/static get is\(\)\{return`([\w-]+)`/g), ([, tag]) => tag),
    imports: () =>
      firstCalls(run)
        .map(({ start, end, callee }) => ({ start, end, module: find(callee.name) }))
        .filter(({ module }) => module),
  });
  const modules = new Map(
    of("VariableDeclaration", ({ declarations }) => declarations)
      .filter(({ init }) => isOnce(init))
      .map(({ id, init }) => [id.name, asModule(init)]),
  );
  const last = of("ExpressionStatement", ({ expression }) => expression.callee ?? []).findLast(isOnce);
  return { source, modules, last: last && asModule(last), exported: (name) => find(exported.get(name)) };
}

function isOnce(node) {
  return node?.callee?.type === "Identifier" && node.arguments[0]?.type === "ArrowFunctionExpression";
}

/** The calls without arguments in a function's first statement. */
function firstCalls({ body }) {
  const first = body.body?.[0]?.expression;
  return (first?.expressions ?? [first]).filter((node) => node?.callee?.name && node.arguments.length === 0);
}
