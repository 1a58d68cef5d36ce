// Prints a use of each public declaration in a release's headers, which later headers must compile.
//   node tests/stored/list_declarations.mjs INCLUDE-FOLDER > tests/stored/core-vN.inc
// It needs clang++, and leaves out templates.
import { execFileSync } from 'node:child_process';

const folder = process.argv[2];
const includes = execFileSync('find', ['core', '-name', '*.h*'], { cwd: folder, encoding: 'utf8' })
  .trim()
  .split('\n')
  .sort()
  .map((header) => `#include "${header}"`)
  .join('\n');
const dump = execFileSync(
  'clang++',
  '-std=c++20 -I. -fsyntax-only -Xclang -ast-dump=json -Xclang -ast-dump-filter=palestra -xc++ -'.split(' '),
  { cwd: folder, input: includes, encoding: 'utf8', maxBuffer: 1 << 28 },
);

const partsOf = (node, kind) => (node.inner ?? []).filter((part) => part.kind === kind);
const typeOf = (node) => node.type.qualType.replace(/\bpalestra::/g, '::palestra::');
const holds = (condition) => `static_assert(${condition});`;
const gives = (expression, type) => holds(`same<decltype(${expression}), ${type}>`);
const valuesOf = (nodes) => nodes.map((node) => `a<${typeOf(node)}>()`).join(', ');

/** With all of its arguments, and with only those that have no default. */
function argumentLists(node) {
  const all = partsOf(node, 'ParmVarDecl');
  return [...new Set([valuesOf(all), valuesOf(all.filter(({ init }) => !init))])];
}

/** `owner` is the class, if it is a member of one. */
function usesOfFunction(node, owner) {
  const type = typeOf(node);
  const isMethod = owner && node.storageClass !== 'static';
  const constness = /\) const[^()]*$/.test(type) ? 'const ' : '';
  const reference = /&&[^()]*$/.test(type) ? '&&' : '&';
  const callee = isMethod ? `a<${constness}${owner}${reference}>().` : owner ? `${owner}::` : '';
  const result = `::ResultOf<${type.replace(/\)[^()]*$/, ')')}>`;
  return argumentLists(node).map((values) => gives(`${callee}${node.name}(${values})`, result));
}

function usesOfClass(node, name) {
  let access = node.tagUsed === 'class' ? 'private' : 'public';
  const members = (node.inner ?? []).filter((member) => {
    if (member.kind === 'AccessSpecDecl') access = member.access;
    return access === 'public';
  });
  // Clang sometimes writes a nested type without its class.
  const nested = members.filter(({ kind, isImplicit }) => /Record|Enum/.test(kind) && !isImplicit);
  const qualified = (use) =>
    nested
      .filter((type) => type.name)
      .reduce(
        (text, type) =>
          text.replace(RegExp(`(enum )?(?<![\\w:])${type.name}\\b`, 'g'), `${name}::${type.name}`),
        use,
      );
  const uses = members.flatMap((member) => usesOf(member, name, node)).map(qualified);
  for (const base of node.bases ?? [])
    if (base.access === 'public') uses.push(holds(`std::is_base_of_v<${typeOf(base)}, ${name}>`));
  const fields = members.filter(({ kind }) => kind === 'FieldDecl');
  if (!node.definitionData.isAggregate || node.bases) return uses;
  // Programs fill these in order, so a new field may only come last.
  if (fields.some((field) => typeOf(field).endsWith('&')))
    return [...uses, gives(`${name}{${valuesOf(fields)}}`, name)];
  // Nobody lists more fields than this without naming them, and then only their order counts.
  const rule = fields.length <= 20 ? 'ADJOINS' : 'FOLLOWS';
  const places = fields.map((field, i) =>
    i === 0
      ? `offsetof(${name}, ${field.name}) == 0`
      : `${rule}(${name}, ${fields[i - 1].name}, ${field.name})`,
  );
  return [...uses, ...places.map(holds)];
}

function usesOfEnum(node, name) {
  let value = -1;
  return partsOf(node, 'EnumConstantDecl').map((constant) => {
    const [, written] = JSON.stringify(constant).match(/"ConstantExpr".*?"value":"(-?\d+)"/) ?? [];
    value = written ? Number(written) : value + 1;
    return holds(`static_cast<long>(${name}${constant.name}) == ${value}`);
  });
}

function usesOf(node, owner, ownerNode) {
  if (node.isImplicit || node.explicitlyDeleted) return [];
  const name = (owner ? `${owner}::` : '') + (node.name ?? '');
  switch (node.kind) {
    case 'NamespaceDecl':
      return [`namespace ${name} {`, ...(node.inner ?? []).flatMap((part) => usesOf(part)), '}'];
    case 'CXXRecordDecl':
      return node.completeDefinition ? [holds(`sizeof(${name}) > 0`), ...usesOfClass(node, name)] : [];
    case 'CXXConstructorDecl':
      if (ownerNode?.definitionData.isAbstract ?? true) return [];
      return argumentLists(node).map((values) => gives(`${owner}(${values})`, owner));
    case 'FunctionDecl':
    case 'CXXMethodDecl':
      return node.parentDeclContextId ? [] : usesOfFunction(node, owner);
    case 'VarDecl': {
      // A list of names grows with its enumeration.
      const [, count] = typeOf(node).match(/^const std::array<std::string_view, (\d+)>$/) ?? [];
      return [count ? holds(`${name}.size() >= ${count}`) : gives(name, typeOf(node))];
    }
    case 'FieldDecl':
      return [gives(name, typeOf(node))];
    case 'TypeAliasDecl':
      return [holds(`same<${name}, ${typeOf(node)}>`)];
    case 'EnumDecl':
      return usesOfEnum(node, node.name ? `${name}::` : name);
    default:
      return [];
  }
}

const prelude = `// Written by list_declarations.mjs from a release's headers. It must never be written again.
#include <cstddef>
#include <functional>
#include <type_traits>
template <class T> T a();
template <class A, class B> constexpr bool same = std::is_same_v<A, B>;
template <class Function> using ResultOf = typename std::function<Function>::result_type;
#define FOLLOWS(T, x, y) (offsetof(T, y) > offsetof(T, x))
#define ADJOINS(T, x, y) (offsetof(T, y) - offsetof(T, x) - sizeof(T::x) < alignof(decltype(T::y)))`;

const namespaces = dump.split(/^(?=\{$)/m).map((text) => JSON.parse(text));
console.log([prelude, includes, ...namespaces.flatMap((node) => usesOf(node))].join('\n'));
