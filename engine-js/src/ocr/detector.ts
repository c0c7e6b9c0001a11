import type { Network } from './network.ts'
import { resized, rowsOf, type Box, type Grey } from './picture.ts'
import { regionsOf, type Chances } from './regions.ts'

const IMAGENET = [
  { mean: 0.485, deviation: 0.229 },
  { mean: 0.456, deviation: 0.224 },
  { mean: 0.406, deviation: 0.225 },
]

/** The network takes sides that are multiples of this. */
const GRID = 32

/** Its memory grows with the pixels of one run, and WebAssembly gives none back. */
const PIXELS_A_RUN = 700_000

/** Rows at a strip's edge see too little around them, so they come from the next strip. */
const STRIP_MARGIN = GRID

/** Beyond a phone's screen. Such a picture is a long screenshot or a receipt, and shrinks no further for its length. */
const LONGEST_SHAPE = 2.4
const MOST_ENLARGED = 2
const SMALLEST_SIDE = 640

/** Finds the lines of text. */
export class Detector {
  private readonly network: Network

  constructor(network: Network) {
    this.network = network
  }

  /** It looks at about so many `pixels`, which decides the time and the smallest text found. */
  async find(picture: Grey, pixels: number, mayLean: boolean): Promise<Box[]> {
    const [short, long] = [Math.min(picture.width, picture.height), Math.max(picture.width, picture.height)]
    const enlarged = Math.min(MOST_ENLARGED, Math.max(1, SMALLEST_SIDE / long))
    const scale = Math.min(enlarged, Math.sqrt(pixels / (short * Math.min(long, short * LONGEST_SHAPE))))
    const onGrid = (side: number): number => Math.max(1, Math.round((side * scale) / GRID)) * GRID
    const small = resized(picture, onGrid(picture.width), onGrid(picture.height))
    const pixelSize = { x: picture.width / small.width, y: picture.height / small.height }
    return regionsOf(await this.chancesIn(small), pixelSize, mayLean)
  }

  private async chancesIn(picture: Grey): Promise<Chances> {
    const { width, height } = picture
    const values = new Float32Array(width * height)
    const strips = Math.ceil((width * height) / PIXELS_A_RUN)
    const step = Math.ceil(height / strips / GRID) * GRID
    for (let top = 0; top < height; top += step) {
      const from = Math.max(0, top - STRIP_MARGIN)
      const strip = rowsOf(picture, from, Math.min(height, top + step + STRIP_MARGIN))
      const found = await this.network.run(strip, IMAGENET)
      if (found.values.length !== strip.pixels.length) throw new Error('it does not mark text pixel by pixel')
      values.set(found.values.subarray((top - from) * width, (top - from + step) * width), top * width)
    }
    return { width, height, values }
  }
}
