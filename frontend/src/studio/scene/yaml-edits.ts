/** The smallest changes to a fence's text that set or remove one value. Comments and layout elsewhere stay as they are. */
import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";

export type Path = readonly string[];
export type Fields = Readonly<Record<string, unknown>>;

export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(fields: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (isFields(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), fields);
}

/** One fence. Offsets are within its text. */
export class YamlText {
  private readonly document: Document.Parsed;

  constructor(private readonly text: string) {
    // The marks of a quotation around the fence, and spaces that do not break, count as spaces, and move nothing.
    const plain = text.replace(/^[ >]+/gm, (margin) =>
      text.trimStart().startsWith(">") ? " ".repeat(margin.length) : margin,
    );
    this.document = parseDocument(plain.replace(/[\u00a0\u202f]/g, " "));
  }

  /** Undefined if the text is not a map that can be read. A key without a value is left out, but a written null is kept. */
  get fields(): Fields | undefined {
    if (this.document.errors.length || !isMap(this.document.contents)) return undefined;
    const plain = (node: unknown): unknown =>
      isMap(node)
        ? Object.fromEntries(
            node.items.filter(({ value }) => !isBlank(value)).map(({ key, value }) => [String(key), plain(value)]),
          )
        : isNode(node) && node.toJS(this.document);
    try {
      return plain(this.document.contents) as Fields;
    } catch {
      // An alias that names nothing.
      return undefined;
    }
  }

  /** From the key to the end of its value. */
  range(path: Path): readonly [number, number] | undefined {
    const { pair, depth } = this.walk(path);
    return pair && depth === path.length ? [startOf(pair), this.endOf(pair)] : undefined;
  }

  set(path: Path, value: unknown): Change[] {
    const { map, pair, depth } = this.walk(path);
    const nested = (from: number, below: unknown): unknown =>
      from === path.length
        ? value
        : {
            ...(isFields(below) ? below : {}),
            [path[from] ?? ""]: nested(from + 1, valueAt(below, path.slice(from, from + 1))),
          };
    if (!pair) return [this.append(map, path[depth] ?? "", nested(depth + 1, undefined))];
    const wanted = nested(depth, valueAt(this.fields, path.slice(0, depth)));
    return this.update(pair.value, wanted, Boolean(map.flow)) ?? [this.replace(map, pair, wanted)];
  }

  /** A map that would be left empty goes too. */
  remove(path: Path): Change[] {
    const { map, pair, depth } = this.walk(path);
    if (!pair || depth < path.length) return [];
    const isLastOfAll = path.length === 2 && Object.keys(this.fields ?? {}).length === 1;
    if (map.items.length === 1 && path.length > 1 && !isLastOfAll) return this.remove(path.slice(0, -1));
    return [this.cut(map, map.items.indexOf(pair), 1)];
  }

  /** Follows the path as far as there are maps with entries. Without a `pair`, `map` lacks the key at `depth`. */
  private walk(path: Path): { map: YAMLMap; pair?: Pair; depth: number } {
    let map = this.document.contents as YAMLMap;
    for (let depth = 0; ; depth++) {
      const pair = map.items.find(({ key }) => String(key) === path[depth]);
      if (!pair) return { map, depth };
      if (depth === path.length - 1 || !isMap(pair.value) || !pair.value.items.length)
        return { map, pair, depth: depth + 1 };
      map = pair.value;
    }
  }

  /** Undefined unless the node can be kept, with changes inside it. */
  private update(node: unknown, value: unknown, inFlow: boolean): Change[] | undefined {
    if (!isNode(node) || isBlank(node)) return undefined;
    if (this.holds(node, value)) return [];
    if (isSeq(node) && Array.isArray(value) && node.items.length && value.length) return this.updateList(node, value);
    if (isCollection(node) || isFields(value) || (isScalar(node) && node.type?.startsWith("BLOCK"))) return undefined;
    return [{ from: startOf(node), to: this.endOf(node), insert: inline(value, inFlow) }];
  }

  private updateList(list: YAMLSeq, values: readonly unknown[]): Change[] | undefined {
    const { items } = list;
    if (items.length === values.length) {
      const changes = items.map((item, index) => this.update(item, values[index], Boolean(list.flow)));
      return changes.every((each) => each !== undefined) ? changes.flat() : undefined;
    }
    const differs = items.findIndex((item, index) => index >= values.length || !this.holds(item, values[index]));
    if (differs < 0) {
      const added = values.slice(items.length).map((value) => inline(value, true));
      return [this.afterLast(list, list.flow ? added : added.map((value) => `- ${value}`))];
    }
    const fewer = items.length - values.length;
    const restKept =
      fewer > 0 && values.slice(differs).every((value, index) => this.holds(items[differs + fewer + index], value));
    return restKept ? [this.cut(list, differs, fewer)] : undefined;
  }

  private holds(node: unknown, value: unknown): boolean {
    return isNode(node) && JSON.stringify(node.toJS(this.document)) === JSON.stringify(value);
  }

  private replace(map: YAMLMap, pair: Pair, value: unknown): Change {
    const from = this.endOf(pair.key);
    const [first, ...rest] = map.flow ? [`: ${inline(value, true)}`] : block("", value);
    return { from, to: this.endOf(pair), insert: [first, ...rest.map((line) => this.margin(map) + line)].join("\n") };
  }

  private append(map: YAMLMap, key: string, value: unknown): Change {
    const name = inline(key, true);
    return this.afterLast(map, map.flow ? [`${name}: ${inline(value, true)}`] : block(name, value));
  }

  private afterLast(parent: YAMLMap | YAMLSeq, lines: readonly string[]): Change {
    const last = parent.items.at(-1);
    if (parent.flow) {
      const from = last ? this.endOf(last) : startOf(parent) + 1;
      return { from, to: from, insert: (last ? ", " : "") + lines.join(", ") };
    }
    const from = this.lineEnd(this.endOf(last));
    return { from, to: from, insert: lines.map((line) => `\n${this.margin(parent)}${line}`).join("") };
  }

  private cut({ items, flow }: YAMLMap | YAMLSeq, index: number, count: number): Change {
    const [previous, first, last, next] = [index - 1, index, index + count - 1, index + count].map((at) => items[at]);
    if (!flow) return { from: this.lineStart(startOf(first)), to: this.lineEnd(this.endOf(last)) + 1, insert: "" };
    if (next) return { from: startOf(first), to: startOf(next), insert: "" };
    return { from: previous ? this.endOf(previous) : startOf(first), to: this.endOf(last), insert: "" };
  }

  /** Where its last character is, whatever comments and blank lines follow. */
  private endOf(node: unknown): number {
    if (isPair(node)) return isBlank(node.value) ? this.afterColon(node) : this.endOf(node.value);
    if (isCollection(node) && !node.flow) return this.endOf(node.items.at(-1));
    const [from = 0, to = 0] = (node as Node).range ?? [];
    return from + this.text.slice(from, to).trimEnd().length;
  }

  private afterColon(pair: Pair): number {
    const end = this.endOf(pair.key);
    return end + (/^ *:/.exec(this.text.slice(end))?.[0].length ?? 0);
  }

  /** What stands before each of its entries on their lines. */
  private margin(parent: YAMLMap | YAMLSeq): string {
    const from = startOf(isMap(parent) ? parent.items[0] : parent);
    return this.text.slice(this.lineStart(from), from).replace(/[^>]/g, " ");
  }

  private lineStart(offset: number): number {
    return this.text.slice(0, offset).lastIndexOf("\n") + 1;
  }

  private lineEnd(offset: number): number {
    return `${this.text}\n`.indexOf("\n", offset);
  }
}

function startOf(node: unknown): number {
  return ((isPair(node) ? node.key : node) as Node).range?.[0] ?? 0;
}

function isBlank(node: unknown): boolean {
  return node === null || (isScalar(node) && node.value === null && !node.source);
}

/** On one line. Within brackets, more needs quoting. */
export function inline(value: unknown, inFlow: boolean): string {
  const options = { lineWidth: 0, blockQuote: false, flowCollectionPadding: false, aliasDuplicateObjects: false };
  return inFlow || typeof value === "object"
    ? stringify([value], { ...options, collectionStyle: "flow" })
        .trim()
        .slice(1, -1)
    : stringify(value, options).trim();
}

/** A key and its value as the course's lessons lay them out: whatever holds a map is spread over lines, and the rest is not. */
function block(key: string, value: unknown): string[] {
  const holdsMap = (outer: unknown): boolean =>
    typeof outer === "object" &&
    outer !== null &&
    Object.values(outer).some((inner) => isFields(inner) || holdsMap(inner));
  if (!holdsMap(value)) return [`${key}: ${inline(value, false)}`];
  const lines = Array.isArray(value)
    ? value.map((item) => `- ${inline(item, true)}`)
    : Object.entries(value as Fields).flatMap(([name, inner]) => block(inline(name, true), inner));
  return [`${key}:`, ...lines.map((line) => `  ${line}`)];
}
