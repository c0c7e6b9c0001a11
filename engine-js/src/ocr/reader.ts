import { Detector } from './detector.ts'
import { alignedWith, mainDirection, standsUpright } from './direction.ts'
import type { Kind, Line } from './methods.ts'
import { Network } from './network.ts'
import { turned, type Box, type Grey } from './picture.ts'
import { inRows } from './reading-order.ts'
import { Recogniser, type Spelling } from './recogniser.ts'

export interface Models {
  detector: Uint8Array
  recogniser: Uint8Array
  characters: string[]
}

/** A phone's text is large for its pixels, and a printed page's is small. */
const PIXELS_LOOKED_AT: Record<Kind, number> = { screen: 500_000, page: 2_600_000 }
const MOST_LINES = 1500

/** Below this it is an icon or a texture. */
const LEAST_MEAN = 0.6

/** A line that reads this well is not upside down. */
const SURELY_UPRIGHT = 0.95
const LINES_TO_TELL_UP = 3

/** Digits such as 6 and 9 read well either way, and most pages are upright. */
const FLIP_MARGIN = 0.03

/** Reads the text of pictures with a pair of PP-OCR's networks. */
export class Reader {
  private readonly detector: Detector
  private readonly recogniser: Recogniser

  private constructor(detector: Detector, recogniser: Recogniser) {
    this.detector = detector
    this.recogniser = recogniser
  }

  /** Each network is tried once, so that one which is not what it should be is named. */
  static async load(models: Models): Promise<Reader> {
    const blank = { width: 16, height: 16, pixels: new Uint8Array(256) }
    const detector = await naming('detection', async () => {
      const loaded = new Detector(await Network.load(models.detector))
      await loaded.find(blank, PIXELS_LOOKED_AT.screen, false)
      return loaded
    })
    const recogniser = await naming('recognition', async () => {
      const loaded = new Recogniser(await Network.load(models.recogniser), models.characters)
      await loaded.spell(blank, { x: 8, y: 8, length: 16, thickness: 16, angle: 0 })
      return loaded
    })
    return new Reader(detector, recogniser)
  }

  /** In reading order. A screen is upright, and a page may lie any way. */
  async read(picture: Grey, kind: Kind): Promise<Line[]> {
    const boxes = await this.detector.find(picture, PIXELS_LOOKED_AT[kind], kind === 'page')
    if (boxes.length > MOST_LINES) throw new Error(`It has over ${MOST_LINES} lines of text, the limit.`)
    const direction = kind === 'page' ? await this.directionOf(picture, boxes) : 0
    const lines: (Spelling & { box: Box })[] = []
    for (const box of boxes.map(found => alignedWith(found, direction))) {
      const spelling = await this.spell(picture, box)
      if (spelling.text !== '' && spelling.mean >= LEAST_MEAN) lines.push({ ...spelling, box })
    }
    return inRows(lines, direction).flatMap((inRow, row) =>
      inRow.map(({ text, least, box }) => ({
        text,
        confidence: Number(least.toFixed(3)),
        row,
        ...bounds(box, picture),
      })),
    )
  }

  /** Shapes do not tell up from down, so the longest lines are read both ways. */
  private async directionOf(picture: Grey, boxes: Box[]): Promise<number> {
    const direction = mainDirection(boxes)
    const longest = boxes
      .map(box => alignedWith(box, direction))
      .toSorted((a, b) => b.length / b.thickness - a.length / a.thickness)
      .slice(0, LINES_TO_TELL_UP)
    const forwards = await this.legibility(picture, longest)
    if (forwards >= SURELY_UPRIGHT) return direction
    const flipped = longest.map(box => turned(box, 2))
    return (await this.legibility(picture, flipped)) > forwards + FLIP_MARGIN ? direction + Math.PI : direction
  }

  private async legibility(picture: Grey, boxes: Box[]): Promise<number> {
    let mean = 0
    for (const box of boxes) mean += (await this.recogniser.spell(picture, box)).mean / boxes.length
    return mean
  }

  private async spell(picture: Grey, box: Box): Promise<Spelling> {
    if (!standsUpright(box)) return this.recogniser.spell(picture, box)
    const downwards = await this.recogniser.spell(picture, turned(box, 1))
    const upwards = await this.recogniser.spell(picture, turned(box, -1))
    return upwards.mean > downwards.mean ? upwards : downwards
  }
}

async function naming<T>(role: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load()
  } catch (error) {
    const reason = (error instanceof Error ? error.message : String(error)).replace(/\.?\s*$/, '')
    throw new Error(`The ${role} model cannot be used: ${reason}.`, { cause: error })
  }
}

function bounds(box: Box, { width, height }: Grey): Pick<Line, 'left' | 'top' | 'right' | 'bottom'> {
  const [cos, sin] = [Math.abs(Math.cos(box.angle)), Math.abs(Math.sin(box.angle))]
  const halfWidth = (box.length * cos + box.thickness * sin) / 2
  const halfHeight = (box.length * sin + box.thickness * cos) / 2
  return {
    left: Math.max(0, Math.round(box.x - halfWidth)),
    top: Math.max(0, Math.round(box.y - halfHeight)),
    right: Math.min(width, Math.round(box.x + halfWidth)),
    bottom: Math.min(height, Math.round(box.y + halfHeight)),
  }
}
