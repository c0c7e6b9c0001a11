import { globSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Line } from '../../engine-js/src/ocr/methods.ts'

interface View {
  text: string | null
  visible: boolean
  is_password: boolean
  /** Places in the list of views, where each comes after its parent. */
  children: number[]
  bounds: [[number, number], [number, number]]
}

export interface Label extends Pick<Line, 'left' | 'top' | 'right' | 'bottom'> {
  text: string
  isChinese: boolean
  /** Some apps report the pages that lie under the present one as visible. */
  isCovered: boolean
}

export interface Screen {
  picture: string
  labels: Label[]
}

/** Longer texts are paragraphs, which are often cut off on the screen. */
const LONGEST_LABEL = 40
const TEXTS_OF_A_PAGE = 3

/** Apps draw labels in capitals, and wrap them anywhere. */
export const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

/** DroidBot's states that have a screenshot and labels. Of those with the same labels, one is kept. */
export function screensIn(folder: string): Screen[] {
  const screens = new Map<string, Screen>()
  for (const name of globSync('**/state_*.json', { cwd: folder }).toSorted()) {
    const tag = basename(name, '.json').replace('state_', '')
    const states = join(folder, dirname(name))
    const [picture] = globSync(`screen_${tag}.{png,jpg}`, { cwd: states })
    const { views } = JSON.parse(readFileSync(join(folder, name), 'utf8')) as { views: View[] }
    const labels = labelsOf(views)
    const key = labels
      .filter(({ isCovered }) => !isCovered)
      .map(({ text }) => text.replace(/\d/g, ''))
      .join('\n')
    if (picture && labels.length > 0 && !screens.has(key)) screens.set(key, { picture: join(states, picture), labels })
  }
  return [...screens.values()]
}

function labelsOf(views: View[]): Label[] {
  const areaOf = ({ bounds: [[left, top], [right, bottom]] }: View): number => (right - left) * (bottom - top)
  const textsIn = (view: View | undefined): number =>
    view?.visible ? view.children.reduce((sum, child) => sum + textsIn(views[child]), view.text ? 1 : 0) : 0
  const display = Math.max(...views.slice(0, 1).map(areaOf))
  const isPage = views.map(view => areaOf(view) * 2 >= display && textsIn(view) >= TEXTS_OF_A_PAGE)
  return views.flatMap(({ text, visible, is_password, bounds: [[left, top], [right, bottom]] }, index) => {
    const isShown = visible && !is_password && right > left && bottom > top
    if (text === null || !isShown || !/\p{L}/u.test(text) || text.length > LONGEST_LABEL) return []
    const isCovered = views.some(({ bounds: [[x1, y1], [x2, y2]] }, later) => {
      return later > index && isPage[later] && x1 <= left && y1 <= top && x2 >= right && y2 >= bottom
    })
    return [{ text, isChinese: /\p{Script=Han}/u.test(text), isCovered, left, top, right, bottom }]
  })
}

/** Whether all of its letters were read, in order and at its place. */
export function isRead(label: Label, lines: Line[]): boolean {
  const there = lines.filter(line => {
    const middle = (line.top + line.bottom) / 2
    return line.left < label.right && line.right > label.left && middle >= label.top && middle <= label.bottom
  })
  return lettersOf(there.map(({ text }) => text).join('')).includes(lettersOf(label.text))
}
