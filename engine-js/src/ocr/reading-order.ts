import type { Box } from './picture.ts'

/** A line on a page that has been turned upright. */
interface Placed<Line> {
  line: Line
  start: number
  end: number
  middle: number
  thickness: number
}

/** A line that is this much longer than thick is part of a sentence. The cells of a table or a receipt are shorter. */
const PROSE_SHAPE = 10
const LINES_OF_A_COLUMN = 4

/** Rows from the top, each from its start. Columns of prose come one after the other. */
export function inRows<Line extends { box: Box }>(lines: Line[], direction: number): Line[][] {
  const [cos, sin] = [Math.cos(direction), Math.sin(direction)]
  const placed = lines.map(line => {
    const { x, y, length, thickness } = line.box
    const centre = x * cos + y * sin
    // A box is wider than its text, and two may meet in a narrow gutter.
    const reach = Math.max(0, length - thickness) / 2
    return { line, start: centre - reach, end: centre + reach, middle: y * cos - x * sin, thickness }
  })
  return blocksOf(placed.toSorted((a, b) => a.middle - b.middle)).flatMap(rowsOf)
}

/** A line across the gutter, such as a title, ends the columns above it. */
function blocksOf<Line>(lines: Placed<Line>[]): Placed<Line>[][] {
  const gutter = gutterOf(lines)
  if (gutter === undefined) return [lines]
  const blocks: Placed<Line>[][] = []
  let band: Placed<Line>[] = []
  const endBand = (): void => {
    const sides = [band.filter(({ end }) => end <= gutter), band.filter(({ end }) => end > gutter)]
    blocks.push(...(sides.every(isColumn) ? sides.flatMap(blocksOf) : [band]))
    band = []
  }
  for (const line of lines) {
    const isAcross = line.start < gutter && line.end > gutter
    if (isAcross) endBand()
    if (isAcross) blocks.push([line])
    else band.push(line)
  }
  endBand()
  return blocks
}

/** Where the most prose lies wholly on either side. */
function gutterOf(lines: Placed<unknown>[]): number | undefined {
  const prose = lines.filter(isProse)
  let [gutter, most]: [number | undefined, number] = [undefined, 0]
  for (const { end } of prose) {
    const before = prose.filter(other => other.end <= end).length
    const after = prose.filter(other => other.start >= end).length
    if (Math.min(before, after) >= LINES_OF_A_COLUMN && before + after > most) [gutter, most] = [end, before + after]
  }
  return gutter
}

const isProse = ({ start, end, thickness }: Placed<unknown>): boolean => end - start >= thickness * PROSE_SHAPE

function isColumn(lines: Placed<unknown>[]): boolean {
  const prose = lines.filter(isProse).length
  return prose >= LINES_OF_A_COLUMN && prose * 2 > lines.length
}

function rowsOf<Line>(lines: Placed<Line>[]): Line[][] {
  const rows: Placed<Line>[][] = []
  for (const line of lines) {
    const row = rows.at(-1)
    const isBeside = (other: Placed<Line>): boolean =>
      line.middle - other.middle < Math.min(line.thickness, other.thickness) / 2
    if (row?.every(isBeside)) row.push(line)
    else rows.push([line])
  }
  return rows.map(row => row.toSorted((a, b) => a.start - b.start).map(({ line }) => line))
}
