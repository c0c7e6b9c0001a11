// Writes a DroidBot recording of a library's app that does not exist, for the harder tasks to import.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const APP = 'org.example.library'
const [WIDTH, HEIGHT, BAR, ROW] = [1080, 1920, 220, 280]

/** Its lines, and the screen that a tap on it leads to. */
type Row = [lines: string[], to?: string]
type Screen = { title: string; rows: Row[]; back?: string; down?: string; up?: string }

const LOANS = [
  { name: 'Salt', title: 'The Salt Road', due: '29 Jan' },
  { name: 'Bees', title: 'Keeping Bees', due: '19 Jan' },
  { name: 'Atlas', title: 'Atlas of Small Islands', due: '21 Jan', isReserved: true },
  { name: 'Bread', title: 'Bread at Home', due: '2 Feb' },
  { name: 'Owls', title: 'Owls of the North', due: '26 Jan' },
  { name: 'Tides', title: 'Tides', due: '14 Feb' },
  { name: 'Marsh', title: 'The Salt Marsh', due: '14 Jan' },
  { name: 'Knots', title: 'Useful Knots', due: '30 Jan' },
]
const loanRows = LOANS.map(({ name, title, due }): Row => [[title, `Due ${due}`], name])

const SCREENS: Record<string, Screen> = {
  Home: {
    title: 'Town Library',
    rows: [
      [['Loans', '8 items'], 'Loans'],
      [['Holds', '2 items'], 'Holds'],
      [['Branches'], 'Branches'],
    ],
  },
  Loans: { title: 'Loans', rows: loanRows.slice(0, 6), back: 'Home', down: 'MoreLoans' },
  MoreLoans: { title: 'Loans', rows: loanRows.slice(2), back: 'Home', up: 'Loans' },
  Holds: {
    title: 'Holds',
    back: 'Home',
    rows: [
      [['Winter Birds', 'Number 3 in the queue, for Mill Lane']],
      [['Winter Gardens', 'Ready at Mill Street until Sat 16 Jan']],
    ],
  },
  Branches: {
    title: 'Branches',
    back: 'Home',
    rows: [
      [['Mill Lane', 'Weekdays 9:00 to 19:00, Sat 9:00 to 16:00']],
      [['Mill Street', 'Weekdays 10:00 to 18:00, Sat 10:00 to 13:30']],
    ],
  },
}
for (const [index, { name, title, due, isReserved }] of LOANS.entries()) {
  const outcome = isReserved ? `${name}Refused` : `${name}Renewed`
  SCREENS[name] = { title, rows: [[[`Due ${due}`]], [['Renew'], outcome]], back: index < 6 ? 'Loans' : 'MoreLoans' }
  // No step leads on from a renewal, since each screen after it would have to be recorded once more.
  SCREENS[outcome] = isReserved
    ? { title, rows: [[['Not renewed', 'Another reader has reserved this item.']]], back: name }
    : { title, rows: [[['Renewed', 'You have it for three more weeks.']]] }
}

function view(parent: number, kind: string, top: number, height: number, more: object) {
  const bounds = [
    [0, top],
    [WIDTH, top + height],
  ]
  return { parent, package: APP, class: `android.widget.${kind}`, bounds, ...more }
}

const folder = process.argv[2]
if (!folder) throw new Error('Name the folder to write: node scripts/library-recording.ts FOLDER')
let files = 1000

function write(kind: 'state' | 'event', content: object): void {
  const inner = join(folder ?? '', `${kind}s`)
  mkdirSync(inner, { recursive: true })
  writeFileSync(join(inner, `${kind}_${++files}.json`), JSON.stringify(content))
}

function step(from: string, to: string | undefined, event: object): void {
  if (to) write('event', { start_state: from, stop_state: to, event })
}

step('', 'Home', { event_type: 'intent', intent: `am start ${APP}/.HomeActivity` })
for (const [name, screen] of Object.entries(SCREENS)) {
  const list = view(0, 'ListView', BAR, HEIGHT - BAR, { scrollable: Boolean(screen.down ?? screen.up) })
  const views = [view(-1, 'FrameLayout', 0, HEIGHT, {}), view(0, 'TextView', 0, BAR, { text: screen.title }), list]
  for (const [index, [lines, to]] of screen.rows.entries()) {
    const top = BAR + index * ROW
    const row = view(2, 'LinearLayout', top, ROW, { clickable: Boolean(to) })
    const parent = views.push(row) - 1
    views.push(...lines.map((text, line) => view(parent, 'TextView', top + 50 + line * 90, 90, { text })))
    step(name, to, { event_type: 'touch', view: row })
  }
  write('state', { state_str: name, foreground_activity: `${APP}/.${name}Activity`, views })
  step(name, screen.back, { event_type: 'key', name: 'BACK' })
  step(name, screen.down, { event_type: 'scroll', direction: 'DOWN', view: list })
  step(name, screen.up, { event_type: 'scroll', direction: 'UP', view: list })
}
