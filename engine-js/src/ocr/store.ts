import { hash } from 'node:crypto'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { writeWhole } from '../write-whole.ts'
import { charactersIn, type NamedFile } from './dictionary.ts'
import { Installed, type StoredFile } from './methods.ts'
import { PINNED } from './pinned.ts'
import { Reader } from './reader.ts'

export const ROLES = ['detector', 'recogniser', 'dictionary'] as const
export type ModelFiles = Record<(typeof ROLES)[number], NamedFile>

const RECORD = 'models.json'
const STORED = /^[0-9a-f]{64}\.ocr$/

export const sha256Of = (content: Buffer): string => hash('sha256', content)

/** A file is named by its checksum, so a new set never overwrites the old before the record points to it. */
const nameOf = ({ sha256 }: StoredFile): string => `${sha256}.ocr`

/** Tries the models, and only then replaces those in `folder`. */
export async function install(folder: string, source: string, files: ModelFiles): Promise<Installed> {
  await readerOf(files)
  const describe = ({ name, content }: NamedFile): StoredFile => ({
    name,
    bytes: content.length,
    sha256: sha256Of(content),
  })
  const stored = {
    detector: describe(files.detector),
    recogniser: describe(files.recogniser),
    dictionary: describe(files.dictionary),
  }
  const installed = { source, isPinned: ROLES.every(role => stored[role].sha256 === PINNED[role].sha256), ...stored }
  try {
    for (const role of ROLES) writeWhole(join(folder, nameOf(stored[role])), files[role].content, { flush: true })
    writeWhole(join(folder, RECORD), JSON.stringify(installed, undefined, 2), { flush: true })
  } catch (error) {
    throw new Error(`The models could not be stored in ${folder}: ${(error as Error).message}.`, { cause: error })
  }
  const kept = ROLES.map(role => nameOf(stored[role]))
  for (const name of readdirSync(folder)) if (STORED.test(name) && !kept.includes(name)) rmSync(join(folder, name))
  return installed
}

/** The models in `folder`, if they are still as they were installed. */
export async function installedReader(folder: string): Promise<Reader> {
  const checked = (file: StoredFile): NamedFile => {
    const content = readFileSync(join(folder, nameOf(file)))
    if (sha256Of(content) !== file.sha256) throw new Error(`${file.name} does not match its checksum.`)
    return { name: file.name, content }
  }
  let files: ModelFiles
  try {
    const { detector, recogniser, dictionary } = Installed.parse(JSON.parse(readFileSync(join(folder, RECORD), 'utf8')))
    files = { detector: checked(detector), recogniser: checked(recogniser), dictionary: checked(dictionary) }
  } catch (error) {
    throw new Error('The OCR models are damaged, and must be installed again.', { cause: error })
  }
  return readerOf(files)
}

function readerOf({ detector, recogniser, dictionary }: ModelFiles): Promise<Reader> {
  return Reader.load({
    detector: detector.content,
    recogniser: recogniser.content,
    characters: charactersIn(dictionary),
  })
}
