import type { Box } from './picture.ts'

/** For each pixel, the chance that it is in the core of a line of text. */
export interface Chances {
  width: number
  height: number
  values: Float32Array
}

interface Point {
  x: number
  y: number
}

/** The first and last column of each row. */
type Region = Map<number, [number, number]>

const IN_CORE = 0.25
const LEAST_MEAN = 0.45
const THINNEST_CORE = 3

/** The network marks a line shrunk by a share of its area over its perimeter, which this undoes. */
const GROWTH = 1.6
const HALF_DEGREE = Math.PI / 360

/** A box around each line, in a picture whose pixels are `pixelSize` times those of `chances`. */
export function regionsOf(chances: Chances, pixelSize: Point, mayLean: boolean): Box[] {
  const seen = new Uint8Array(chances.values.length)
  const boxes: Box[] = []
  for (let start = 0; start < seen.length; start++) {
    if (seen[start] || (chances.values[start] ?? 0) < IN_CORE) continue
    const region = spread(chances, seen, start)
    if (region === undefined) continue
    const corners = [...region].flatMap(([row, [first, last]]) =>
      [row, row + 1].flatMap(y => [first, last + 1].map(x => ({ x: x * pixelSize.x, y: y * pixelSize.y }))),
    )
    const core = mayLean ? tightest(corners) : around(corners, 0)
    if (Math.min(core.length / pixelSize.x, core.thickness / pixelSize.y) >= THINNEST_CORE) boxes.push(grown(core))
  }
  return boxes
}

/** The pixels that hang together with `start`. Undefined if they are faint on the whole. */
function spread({ width, values }: Chances, seen: Uint8Array, start: number): Region | undefined {
  const region: Region = new Map()
  const waiting = [start]
  seen[start] = 1
  let sum = 0
  for (const index of waiting) {
    const [row, column] = [Math.floor(index / width), index % width]
    const [first, last] = region.get(row) ?? [column, column]
    region.set(row, [Math.min(first, column), Math.max(last, column)])
    sum += values[index] ?? 0
    for (const next of [
      index - width,
      index + width,
      column > 0 ? index - 1 : -1,
      column < width - 1 ? index + 1 : -1,
    ]) {
      if (seen[next] !== 0 || (values[next] ?? 0) < IN_CORE) continue
      seen[next] = 1
      waiting.push(next)
    }
  }
  return sum / waiting.length >= LEAST_MEAN ? region : undefined
}

function tightest(points: Point[]): Box {
  let best = around(points, 0)
  for (let angle = -Math.PI / 4; angle < Math.PI / 4; angle += HALF_DEGREE) {
    const box = around(points, angle)
    if (box.length * box.thickness < best.length * best.thickness) best = box
  }
  return best
}

function around(points: Point[], angle: number): Box {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  let [start, end, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity]
  for (const { x, y } of points) {
    start = Math.min(start, x * cos + y * sin)
    end = Math.max(end, x * cos + y * sin)
    top = Math.min(top, y * cos - x * sin)
    bottom = Math.max(bottom, y * cos - x * sin)
  }
  const [along, across] = [(start + end) / 2, (top + bottom) / 2]
  const centre = { x: along * cos - across * sin, y: along * sin + across * cos }
  return { ...centre, length: end - start, thickness: bottom - top, angle }
}

function grown(core: Box): Box {
  const both = (GROWTH * core.length * core.thickness) / (core.length + core.thickness)
  return { ...core, length: core.length + both, thickness: core.thickness + both }
}
