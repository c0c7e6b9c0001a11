/** One byte a pixel, row by row, with 0 for black. */
export interface Grey {
  width: number
  height: number
  pixels: Uint8Array
}

/** A rectangle around its centre. Its `length` runs along `angle`, in radians clockwise from the x axis. */
export interface Box {
  x: number
  y: number
  length: number
  thickness: number
  angle: number
}

/** Beyond this many samples a side, more do not make a shrunk picture smoother. */
const MOST_SAMPLES = 4

/** What `box` covers, upright and scaled to the given size. Outside the picture, its edge goes on. */
export function cut(picture: Grey, box: Box, width: number, height: number): Grey {
  const [stepX, stepY] = [box.length / width, box.thickness / height]
  const samples = Math.min(MOST_SAMPLES, Math.max(1, Math.round(Math.max(stepX, stepY))))
  const [cos, sin] = [Math.cos(box.angle), Math.sin(box.angle)]
  const pixels = new Uint8Array(width * height)
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      let sum = 0
      for (let down = 0.5; down < samples; down++) {
        const across = (row + down / samples) * stepY - box.thickness / 2
        for (let right = 0.5; right < samples; right++) {
          const along = (column + right / samples) * stepX - box.length / 2
          sum += shadeAt(picture, box.x + along * cos - across * sin, box.y + along * sin + across * cos)
        }
      }
      pixels[row * width + column] = sum / samples ** 2 + 0.5
    }
  }
  return { width, height, pixels }
}

function shadeAt({ width, height, pixels }: Grey, atX: number, atY: number): number {
  const x = Math.min(Math.max(atX - 0.5, 0), width - 1)
  const y = Math.min(Math.max(atY - 0.5, 0), height - 1)
  const left = x | 0
  const top = y | 0
  const first = top * width + left
  const right = left < width - 1 ? 1 : 0
  const below = top < height - 1 ? width : 0
  const toRight = x - left
  const upper = (pixels[first] ?? 0) * (1 - toRight) + (pixels[first + right] ?? 0) * toRight
  const lower = (pixels[first + below] ?? 0) * (1 - toRight) + (pixels[first + below + right] ?? 0) * toRight
  return upper + (lower - upper) * (y - top)
}

export function resized(picture: Grey, width: number, height: number): Grey {
  const whole = { x: picture.width / 2, y: picture.height / 2, length: picture.width, thickness: picture.height }
  return cut(picture, { ...whole, angle: 0 }, width, height)
}

export function rowsOf({ width, pixels }: Grey, top: number, bottom: number): Grey {
  return { width, height: bottom - top, pixels: pixels.subarray(top * width, bottom * width) }
}

/** The same rectangle, read after so many quarter turns clockwise. */
export function turned(box: Box, quarters: number): Box {
  const [length, thickness] = quarters % 2 === 0 ? [box.length, box.thickness] : [box.thickness, box.length]
  return { ...box, length, thickness, angle: box.angle + (quarters * Math.PI) / 2 }
}
