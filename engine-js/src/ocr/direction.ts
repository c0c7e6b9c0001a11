import { turned, type Box } from './picture.ts'

/** A box that is this much longer than thick shows which way its text runs. */
const TELLING_SHAPE = 2.5

/** The angle at which most of the text runs, though perhaps backwards. */
export function mainDirection(boxes: Box[]): number {
  let [x, y] = [0, 0]
  for (const box of boxes.map(lengthwise).filter(isTelling)) {
    // Doubled, so that opposite directions add up.
    x += box.length * Math.cos(2 * box.angle)
    y += box.length * Math.sin(2 * box.angle)
  }
  const angle = Math.atan2(y, x) / 2
  return angle < -Math.PI / 4 ? angle + Math.PI : angle
}

/** `box` as it is read on a page whose text runs in `direction`. The slant of a short one is chance. */
export function alignedWith(box: Box, direction: number): Box {
  const aligned = turned(box, Math.round((direction - box.angle) / (Math.PI / 2)))
  return isTelling(lengthwise(aligned)) ? aligned : { ...aligned, angle: direction }
}

/** Whether it runs across the page's direction, as a label up the side of a chart does. */
export const standsUpright = (box: Box): boolean => box.thickness > box.length * TELLING_SHAPE

const lengthwise = (box: Box): Box => (box.thickness > box.length ? turned(box, 1) : box)

const isTelling = (box: Box): boolean => box.length > box.thickness * TELLING_SHAPE
