import { readFileSync } from 'node:fs'
import { FakeApp } from './fake-app.ts'

/** Splits a command as the phone's shell would, and refuses any character that the shell would act on. */
function words(command) {
  const all = command.match(/(?:'[^']*'|\\'|[\w./:=,@+-])+/g)
  if (all.join(' ') !== command) throw new Error(`Not quoted: ${command}`)
  return all.map(word => word.replaceAll(/'([^']*)'|\\'/g, (_, inside) => inside ?? "'"))
}

/** A phone as adb shows it. It knows only the commands that the check is meant to use, and fails any other. */
export class FakePhone {
  app = new FakeApp(this)
  /** Each adb command, in words. */
  log = []
  /** Called before each command. What it returns is the answer instead. */
  intercept = () => undefined
  inFront = 'Overlay'
  isSettingsInBackground = false
  logcat = ['1700000000.000 1 1 I Before: the check']
  #boots = 0

  constructor({ serial = 'R5CT1234', hardware = 'qcom', api = 35, abi = 'arm64-v8a', ...state } = {}) {
    Object.assign(this, { serial, hardware, api, abi })
    /** All that the check must leave as it found it. */
    this.state = {
      settings: { 'system screen_off_timeout': '30000' },
      granted: new Set(),
      appOps: {},
      files: new Map([['/sdcard/Download/mine.txt', 'Mine']]),
      reversed: new Set(),
      mayListen: false,
      hasDoze: true,
      isDozing: false,
      isLocked: false,
      hasShizuku: false,
      hasRules: false,
      ...state,
    }
  }

  snapshot() {
    return structuredClone({ ...this.state, hasCheck: this.app.check !== undefined })
  }

  adb = async args => {
    const argv = args[2] === 'shell' ? words(args[3]) : args.slice(args[0] === '-s' ? 2 : 0)
    this.log.push(argv.join(' '))
    const instead = await this.intercept(argv.join(' '))
    if (instead !== undefined) return instead
    const output = args[2] === 'shell' ? await this.#shell(argv) : await this.#host(argv)
    if (output === undefined) return { ok: false, output: `The fake phone does not know: ${argv.join(' ')}` }
    return { ok: true, output }
  }

  async #host([command, ...args]) {
    const { reversed, files } = this.state
    if (command === 'devices') return `List of devices attached\n${this.serial}\tdevice`
    if (command === 'install') return 'Success'
    if (command === 'push') files.set(args[1], readFileSync(args[0], 'latin1'))
    else if (command === 'reverse' && args[0] === '--remove') reversed.delete(args[1])
    else if (command === 'reverse') reversed.add(args[0])
    else if (command === 'reboot') {
      this.#boots++
      reversed.clear()
      await this.app.fire('boot')
    } else return undefined
    return ''
  }

  async #shell(argv) {
    const line = argv.join(' ')
    const said = this.#facts()[line]
    if (said !== undefined) return said
    const [program, ...args] = argv
    const { state } = this
    switch (program) {
      case 'content': {
        const reply = await this.app.answer(args[4], JSON.parse(args[6]))
        return `Result: Bundle[{reply=${Buffer.from(JSON.stringify(reply)).toString('base64')}}]`
      }
      case 'settings':
        return this.#settings(...args)
      case 'appops':
        return this.#appOps(args)
      case 'dumpsys':
        return this.#doze(args[1])
      case 'logcat':
        return this.logcat.join('\n')
      case 'cat':
        return state.files.get(args[0])
      default:
        return this.#act(line, args)
    }
  }

  #facts() {
    const properties = {
      'ro.build.version.sdk': this.api,
      'ro.build.version.release': this.api - 20,
      'ro.product.cpu.abi': this.abi,
      'ro.product.manufacturer': 'Acme',
      'ro.product.model': 'One',
      'ro.hardware': this.hardware,
    }
    return {
      getprop: Object.entries(properties)
        .map(([name, value]) => `[${name}]: [${value}]`)
        .join('\n'),
      'getprop sys.boot_completed': '1',
      'getconf PAGESIZE': '4096',
      'date +%s': '1800000000',
      'cat /proc/sys/kernel/random/boot_id': `boot-${this.#boots}`,
      'am get-current-user': '0',
      'dumpsys power': '  mWakefulness=Awake',
      'dumpsys window policy': `  KeyguardServiceDelegate\n    showing=${this.state.isLocked}`,
      'dumpsys activity services dev.handset': '  (nothing)',
    }
  }

  async #act(line, args) {
    const { state } = this
    const starts = prefix => line.startsWith(prefix)
    if (starts('am start')) {
      if (line.includes('MainActivity')) this.inFront = 'App'
      return 'Status: ok\nTotalTime: 640'
    }
    if (starts('cmd activity stack list')) {
      return `RootTask id=9 displayId=${this.isSettingsInBackground ? 2 : 0}\n  taskId=9: com.android.settings/.Settings`
    }
    if (starts('cmd activity display move-stack 9 0')) this.isSettingsInBackground = false
    else if (starts('input tap')) this.app.touch(Number(args[1]), Number(args[2]))
    else if (starts('cmd statusbar')) this.inFront = args[1] === 'collapse' ? 'Overlay' : 'Shade'
    else if (starts('cmd notification post')) await this.app.fire('notification')
    else if (starts('cmd notification')) state.mayListen = args[1] === 'allow_listener'
    else if (starts('pm grant dev.handset')) state.granted.add(args[2])
    else if (starts('pm revoke dev.handset')) state.granted.delete(args[2])
    else if (starts('mkdir -p')) state.files.set(args[1], 'a folder')
    else if (starts('rm -rf')) state.files = new Map([...state.files].filter(([path]) => !path.startsWith(args[1])))
    else if (!starts('input keyevent') && !starts('wm dismiss-keyguard')) return undefined
    return ''
  }

  #settings(verb, table, key, value) {
    const { settings } = this.state
    if (verb === 'get') return settings[`${table} ${key}`] ?? 'null'
    if (verb === 'put') settings[`${table} ${key}`] = value
    else delete settings[`${table} ${key}`]
    return ''
  }

  #appOps(args) {
    const { appOps } = this.state
    if (args[2] === 'PLAY_AUDIO') return this.isSettingsInBackground ? 'PLAY_AUDIO: ignore' : 'No operations.'
    if (args[0] === 'get') return appOps[args[2]] ? `Uid mode: ${args[2]}: ${appOps[args[2]]}` : 'No operations.'
    const [op, mode] = args.slice(3)
    if (mode === 'default') delete appOps[op]
    else appOps[op] = mode
    return ''
  }

  #doze(verb) {
    const { state } = this
    if (verb === 'enabled') return state.hasDoze ? '1' : '0'
    if (verb === 'enable' || verb === 'disable') state.hasDoze = verb === 'enable'
    else if (verb === 'unforce') state.isDozing = false
    else if (verb === 'force-idle') {
      state.isDozing = true
      void this.app.fire('timed')
      return 'Now forced in to deep idle mode'
    } else return undefined
    return ''
  }
}
