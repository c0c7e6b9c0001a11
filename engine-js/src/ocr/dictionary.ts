import { parse } from 'yaml'
import * as z from 'zod'

const Configuration = z.object({ PostProcess: z.object({ character_dict: z.array(z.string()).min(1) }) })

export interface NamedFile {
  name: string
  content: Buffer
}

/** The characters that a recognition model knows, from the maker's `inference.yml` or from one on each line. */
export function charactersIn({ name, content }: NamedFile): string[] {
  const text = new TextDecoder().decode(content)
  // A space of some kind may be a character, so nothing is trimmed.
  if (!/\.ya?ml$/i.test(name)) return text.replace(/\r?\n$/, '').split(/\r?\n/)
  try {
    return Configuration.parse(parse(text, { schema: 'failsafe', logLevel: 'error' })).PostProcess.character_dict
  } catch (error) {
    throw new Error(`${name} has no list of characters at PostProcess.character_dict.`, { cause: error })
  }
}

/** A metadata entry with the key "character", up to its value's length. */
const EMBEDDED = Buffer.from('\x0a\x09character\x12', 'latin1')

/** Some exports keep the dictionary in the model, and the runtime does not give its metadata. */
export function dictionaryInside(model: Buffer): NamedFile | undefined {
  const found = model.lastIndexOf(EMBEDDED)
  if (found < 0) return undefined
  let [position, length] = [found + EMBEDDED.length, 0]
  for (let weight = 1, byte = 0x80; byte >= 0x80; weight *= 0x80) {
    byte = model[position++] ?? 0
    length += (byte & 0x7f) * weight
  }
  return { name: 'characters.txt', content: model.subarray(position, position + length) }
}
