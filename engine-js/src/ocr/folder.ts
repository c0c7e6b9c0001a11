import { globSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dictionaryInside, type NamedFile } from './dictionary.ts'
import type { ModelFiles } from './store.ts'

const MAX_BYTES = 100 * 1024 * 1024

/** Finds a pair of PP-OCR's models by their names, in `folder` or up to two levels below it. */
export function modelsIn(folder: string): ModelFiles {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder.`)
  const names = globSync(['*', '*/*', '*/*/*'], { cwd: folder }).toSorted()
  const read = (name: string): NamedFile => {
    const stats = statSync(join(folder, name))
    if (!stats.isFile()) throw new Error(`${name} is not a file.`)
    if (stats.size > MAX_BYTES) throw new Error(`${name} is over 100 MiB, the limit.`)
    const content = readFileSync(join(folder, name))
    if (content.subarray(0, 23).toString() === 'version https://git-lfs') {
      throw new Error(`${name} is only a pointer of Git LFS. Run "git lfs pull" there.`)
    }
    return { name, content }
  }
  const only = (what: string, hint: string, matches: string[]): NamedFile => {
    const [first, second] = matches
    if (first === undefined) throw new Error(`${folder} has no ${what}: ${hint}.`)
    if (second !== undefined) throw new Error(`${folder} has more than one ${what}: ${first} and ${second}.`)
    return read(first)
  }
  const models = (role: RegExp): string[] => names.filter(name => /\.onnx$/i.test(name) && role.test(name))
  const detector = only('detection model', 'an .onnx file with "det" in its path', models(DETECTION))
  const recogniser = only('recognition model', 'an .onnx file with "rec" in its path', models(RECOGNITION))
  const configuration = [
    recogniser.name.replace(/onnx$/i, 'yml'),
    join(dirname(recogniser.name), 'inference.yml'),
  ].find(name => names.includes(name))
  const lists = names.filter(name => /(dict|keys)[^/]*\.txt$/i.test(name))
  const dictionary =
    dictionaryInside(recogniser.content) ??
    only(
      'dictionary',
      'inference.yml beside the recognition model, or a .txt file with "dict" or "keys" in its name',
      configuration === undefined ? lists : [configuration],
    )
  return { detector, recogniser, dictionary }
}

const DETECTION = /(?<![a-z])det(ect(or|ion))?(?![a-z])/i
const RECOGNITION = /(?<![a-z])rec(ogni([sz]er|tion))?(?![a-z])/i
