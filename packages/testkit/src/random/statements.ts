import type { Tag } from "./context.js";
import type { Production } from "./productions.js";

const VALUE_TYPES = ["num", "obj", "list", "nest", "objs", "opt", "map", "rows", "bool", "str"];

/** The earlier a type is listed, the more often it is used. */
function forEachType(weight: number, template: string, ...needs: Tag[]): Production[] {
  return VALUE_TYPES.map((type, index) => [
    weight / (1 + index / 2),
    template.replaceAll("TYPE", type),
    ...needs,
  ]);
}

const DECLARATIONS: Production[] = [
  ...forEachType(6, "const #def:TYPE = #TYPE;"),
  ...forEachType(3, "let #mut:TYPE = #TYPE;"),
  ...forEachType(0.3, "var #mut:TYPE = #TYPE;"),
  ...forEachType(0.5, "let #mut:TYPE; if (#bool) #1 = #TYPE; else { #1 = #TYPE; }"),
  [3, "const #def:el = #el;"],
  [1, "let #mut:el = #el;"],
  [3, "const #def:fn = #fn;"],
  [2, "const #def:getter = #getter;"],
  [1, "const #def:fn = () => total(#def:obj); const #2 = #obj;"],
  [2, "const #def:action = #action;"],
  [1, "const #def:callback = #handler;"],
  [2, "const #def:str = JSON.stringify(#any:nest);"],
  [2, "const #def:list = [#any:obj.a, #any:list.length];"],
  [1, "const #def:nest = { obj: #fits:obj, list: #fits:list };"],
  [1, "const #def:obj = #fits:nest.obj;"],
  [1, "const #def:obj = #bool ? #fits:obj : #fits:obj;"],
  [1, "const #def:action = (n = 1) => (#self:obj.a += n);"],
  [1, "#hoisted:fn"],
  [1, "#hoisted:action"],
  [0.7, "const #def:obj = #obj, #def:list = #list;"],
  [0.5, "const #def:list: number[] = #list;"],
  [1, "const { a: #def:num, b: #def:num = #num } = #any:obj;"],
  [1, "let { obj: #mut:obj, list: #mut:list } = #nest;"],
  [0.7, "const [#def:num = #num, ...#def:list] = #any:list;"],
  [0.7, "const [#def:obj, #def:obj = #obj] = #objs;"],
  [0.5, "const { missing: #def:list = #list, ...#def:nest } = #nest;"],
  [0.2, "enum #def:name { A = 2, B } const #def:num = #1.B;"],
];

const MUTATIONS: Production[] = [
  ...forEachType(2.5, "#let:TYPE = #same:TYPE;"),
  [1, "#let:el = #el;"],
  [1.5, "#let:num += #num;"],
  [0.5, "#let:opt ??= #same:obj;"],
  [0.5, "[#let:num, #let:num] = [#2, #1];"],
  [0.5, "({ a: #let:num } = #any:obj);"],
  [4, "#own:obj.a = #num;"],
  [2, "#own:obj.b += #num;"],
  [4, "#own:list.push(#num);"],
  [0.5, "#own:list[0] = #num;"],
  [0.5, "#own:list.splice(0, 1, #num);"],
  [0.3, "#own:list.length = 0;"],
  [1.5, "#own:nest.obj = #same:obj;"],
  [1, "#own:nest.list = #same:list;"],
  [1, "attach(#own:nest, #same:obj);"],
  [2, "bump(#own:obj);"],
  [1, "grow(#own:nest, #num);"],
  [1.5, "#own:objs.push(#same:obj);"],
  [0.5, "#own:objs.unshift(#same:obj);"],
  [0.5, "#own:objs.forEach(bump);"],
  [1, "#own:objs.forEach(#cb:num<obj>);"],
  [1, '#own:map.set(#bool ? "k" : "other", #same:obj);'],
  [0.5, "#own:map.forEach((obj) => { obj.a += #var:num; });"],
  [0.5, "#own:rows.reverse();"],
  [0.5, "#own:rows.shift();"],
  [0.3, "delete #own:obj.b;"],
  [0.3, "({ a: #own:obj.b } = #any:obj);"],
  [0.5, "#bool && #own:list.push(#num);"],
  [0.3, "#own:opt?.a && bump(#same:obj);"],
  [2, "#own:action();"],
  [0.5, "invoke(#own:action);"],
  [0.5, "#any:list.forEach(#own:action);"],
  [1, "#any:list.forEach(#cb:num<num>);"],
  [0.5, "#num;"],
];

const CONTROL: Production[] = [
  [5, "if (#bool) #block"],
  [3, "if (#bool) #block else #block"],
  [1, "if (#var:opt) { const #new:num = #1.a; #block }"],
  [0.5, "#block"],
  [1.5, "for (const #new:num of #any:list.slice(0, 3)) #block:loop"],
  [1, "for (const #new:obj of #objs.slice(0, 3)) #block:loop"],
  [1, "for (const #new:row of #frozen:rows) #block:loop"],
  [1, "for (let #new:num = 0; #1 < 2; #1++) #block:loop"],
  [0.4, "for (const #new:str in #any:obj) #block:loop"],
  [0.5, "let #def:name = 0; while (#1++ < 2 && #bool) #block:loop"],
  [0.4, "let #def:name = 0; do #block:loop while (++#1 < 2);"],
  [0.7, "#new:label: #block:label"],
  [0.4, "#new:label: for (const #new:num of [1, 2]) { if (#bool) continue #1; #block:label }"],
  [1, "switch (#num % 3) { case 0: #block break; case 1: #block default: #block }"],
  [0.3, "switch (#num) { default: #block case #num: #block }"],
  [1.5, "try #block:throws catch #block"],
  [0.7, "try #block:throws catch (error) #block:finally finally #block"],
  [0.5, "try #block:finally finally #block"],
  [0.5, "const #def:obj = #obj; try { if (#var:bool) raise(#1); } catch (#new:obj) #block"],
  [3, "if (#bool) break;", "loop"],
  [3, "if (#bool) continue;", "loop"],
  [5, "if (#bool) break #var:label;", "label"],
  [2, 'if (#bool) throw new Error("thrown");', "throws"],
  [2, "if (#bool) return #result;"],
  [0.7, "if (!#var:opt) return #result; const #def:num = #1.a;"],
];

const HOOKS: Production[] = [
  [5, "#seal", "hooks"],
  [2, "useRef(#num);", "hooks"],
  [3, "const [#def:num, #def:setNum] = useState(#num);", "hooks"],
  [1, "const [#state:obj, #def:setObj] = useState(#later:obj);", "hooks"],
  [2, "const [#state:rows, #def:setRows] = useState(#frozen:rows);", "hooks"],
  [0.5, "const [#def:num, #def:callback] = useReducer((n) => n + 1, #num);", "hooks"],
  [2, "const #def:ref = useRef(#num);", "hooks"],
  [0.7, "const #state:obj = useContext(Theme);", "hooks"],
  ...forEachType(1, "const #state:TYPE = useMemo(#later:TYPE, [#deps]);", "hooks"),
  [0.5, "const #def:el = useMemo(#later:el, [#deps].concat(#num));", "hooks"],
  [1, "const #state:fn = useCallback(#later:num, [#deps]);", "hooks"],
  [1, "const #def:callback = useCallback(#handler, [#deps]);", "hooks"],
  [3, "const #state:nest = #var:useNest(#num, #frozen:obj, #frozen:list, #frozen:opt);", "hooks"],
  [
    1,
    'const #def:num = #num; useEffect(() => { log("on", #1); return () => log("off", #1); }, [#1]);',
    "hooks",
  ],
  [1, 'useEffect(() => record("#def:name", (#later:obj)()), [#deps]);', "hooks", "root"],
  [0.5, 'useLayoutEffect(() => { record("#def:name", (#later:list)()); });', "hooks", "root"],
  [0.5, "const #def:num = #num; useEffect(() => { #var:ref.current = #1; }, [#1]);", "hooks"],
  [
    0.5,
    "const [#def:num, #def:name] = useState(0); const #def:bool = #var:num > 1; if (#1 < 2 && #3) #2(#1 + 1);",
    "hooks",
  ],
];

export const HANDLER_STATEMENTS: Production[] = [
  [6, "log(#any:obj, #num);", "handler"],
  [2, "log(#any:list);", "handler"],
  [6, "#var:setNum(#num);", "handler"],
  [6, "#var:setNum((n) => n + 1);", "handler"],
  [6, "#var:setObj(#frozen:obj);", "handler"],
  [4, "#var:setRows((all) => all.toReversed());", "handler"],
  [4, "#var:setRows((all) => all.slice(1));", "handler"],
  [
    4,
    "#var:setRows((all) => all.map((row, at) => (at ? row : { ...row, n: row.n + 1 })));",
    "handler",
  ],
  [8, "#var:setRows((all) => all.filter((other) => other.id !== #last:row.id));", "handler"],
  [6, "#var:ref.current += #num;", "handler"],
  [4, "#var:callback();", "handler"],
  [4, "counter += 1;", "breakingHandler"],
];

const RULE_BREAKING: Production[] = [
  [3, "#var:ref.current += 1;", "breaking"],
  [2, "counter += #num;", "breaking"],
  [2, "loose.a += 1;", "breaking"],
  [1, "Object.assign(loose, { a: loose.a + 1 });", "breaking"],
  [1, "const #def:name = loose; #1.a = #num;", "breaking"],
  [
    1,
    "const #def:name = ({ ...#any:obj }); const #def:el = <Show v={#1} />; #1.a += #num;",
    "breaking",
  ],
  [1, "const #state:obj = useMemo(#later:obj, [#someDeps]);", "breaking", "hooks"],
];

/** What a block declares ends with it, so it shows only through the changes that it makes. */
export const BLOCK_STATEMENTS: readonly Production[] = [
  ...DECLARATIONS.map(([weight, ...rest]): Production => [weight / 5, ...rest]),
  ...MUTATIONS,
  ...CONTROL.map(([weight, ...rest]): Production => [weight / 2, ...rest]),
  ...HANDLER_STATEMENTS,
  ...RULE_BREAKING,
];

export const STATEMENTS: readonly Production[] = [
  ...DECLARATIONS,
  ...MUTATIONS,
  ...CONTROL,
  ...HOOKS,
  ...HANDLER_STATEMENTS,
  ...RULE_BREAKING,
];
