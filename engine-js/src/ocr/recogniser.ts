import { hash } from 'node:crypto'
import type { Network, Output } from './network.ts'
import { cut, type Box, type Grey } from './picture.ts'

export interface Spelling {
  text: string
  /** The mean chance of its characters, which tells text from an icon. */
  mean: number
  /** That of its least sure letter or digit, since one is enough to turn "Pay" into another word. */
  least: number
}

const HEIGHT = 48
const NARROWEST = 64
const WIDEST = 4096
const CENTRED = Array.from({ length: 3 }, () => ({ mean: 0.5, deviation: 0.5 }))
const MOST_REMEMBERED = 2000

/** Spells one line at a time. */
export class Recogniser {
  private readonly network: Network
  private readonly characters: string[]

  /** By the hash of a line's pixels. Most of a screen is the same after a tap. */
  private readonly remembered = new Map<string, Spelling>()

  constructor(network: Network, characters: string[]) {
    this.network = network
    this.characters = characters
  }

  async spell(picture: Grey, box: Box): Promise<Spelling> {
    const width = Math.min(WIDEST, Math.max(1, Math.round((HEIGHT * box.length) / box.thickness)))
    const line = cut(picture, box, width, HEIGHT)
    const key = hash('sha256', line.pixels, 'base64')
    const spelling = this.remembered.get(key) ?? this.decode(await this.network.run(line, CENTRED, padded(width)))
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear()
    this.remembered.set(key, spelling)
    return spelling
  }

  /** Each step along the line has a chance for the blank, for each character and for the space. Repeats are one. */
  private decode({ values, dimensions }: Output): Spelling {
    const classes = dimensions.at(-1) ?? 0
    if (dimensions.length !== 3) throw new Error('it does not spell lines')
    if (classes !== this.characters.length + 2) {
      throw new Error(`it knows ${classes - 2} characters, and the dictionary has ${this.characters.length}`)
    }
    const found: { character: string; chance: number }[] = []
    let previous = 0
    for (let start = 0; start < values.length; start += classes) {
      const best = likeliest(values.subarray(start, start + classes))
      const chance = values[start + best] ?? 0
      const last = found.at(-1)
      if (best !== 0 && best !== previous) found.push({ character: this.characters[best - 1] ?? ' ', chance })
      else if (best !== 0 && last) last.chance = Math.max(last.chance, chance)
      previous = best
    }
    const mean = found.reduce((sum, { chance }) => sum + chance / found.length, 0)
    const letters = found.filter(({ character }) => /[\p{L}\p{N}]/u.test(character))
    const text = found.map(({ character }) => character).join('')
    return { text: text.trim(), mean, least: Math.min(mean, ...letters.map(({ chance }) => chance)) }
  }
}

/** The network takes a step for each 8 pixels. */
const padded = (width: number): number => Math.max(NARROWEST, Math.ceil(width / 8) * 8)

function likeliest(chances: Float32Array): number {
  let [best, most] = [0, -1]
  for (let index = 0; index < chances.length; index++) {
    const chance = chances[index] ?? 0
    if (chance > most) {
      best = index
      most = chance
    }
  }
  return best
}
