// compile-alone.mjs BUILD PATTERN JOBS: compiles each member of that build's unity groups by itself, so that
// a file cannot lean on its neighbours' includes. It makes no objects.
import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const [build, pattern, jobs] = process.argv.slice(2);
/** @type {{ directory: string, command: string, file: string }[]} */
const entries = JSON.parse(readFileSync(`${build}/compile_commands.json`, 'utf8'));

const waiting = entries
  .filter(({ file }) => file.includes('/Unity/') && new RegExp(pattern).test(file))
  .flatMap(({ directory, command, file }) =>
    [...readFileSync(file, 'utf8').matchAll(/^#include (".*\.cpp")$/gm)].map(([, source]) => ({
      cwd: directory,
      line: `${command.replace(/ -o .*/, '')} -fsyntax-only ${source}`,
    })),
  );
if (waiting.length === 0) throw new Error(`No unity group of ${build} matches ${pattern}.`);

async function work() {
  for (let next; (next = waiting.pop());) {
    await promisify(exec)(next.line, { cwd: next.cwd, maxBuffer: Infinity }).catch((error) => {
      console.error(error.stderr);
      process.exitCode = 1;
    });
  }
}
await Promise.all(Array.from({ length: Number(jobs) }, work));
