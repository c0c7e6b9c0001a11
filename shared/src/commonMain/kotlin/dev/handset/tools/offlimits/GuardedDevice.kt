package dev.handset.tools.offlimits

import dev.handset.capability.ErrorCode
import dev.handset.capability.ToolFailure
import dev.handset.device.Alarm
import dev.handset.device.AlarmPort
import dev.handset.device.AppsPort
import dev.handset.device.BackgroundDisplayPort
import dev.handset.device.CalendarEvent
import dev.handset.device.CalendarPort
import dev.handset.device.Capture
import dev.handset.device.CommandResult
import dev.handset.device.Device
import dev.handset.device.DialerPort
import dev.handset.device.Intent
import dev.handset.device.KeyboardPort
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.MediaCommand
import dev.handset.device.MediaPort
import dev.handset.device.MediaSession
import dev.handset.device.Notification
import dev.handset.device.NotificationsPort
import dev.handset.device.Point
import dev.handset.device.Radio
import dev.handset.device.RadioPort
import dev.handset.device.SETTINGS_APP
import dev.handset.device.ScreenPort
import dev.handset.device.SharedScreenPort
import dev.handset.device.ShizukuPort
import dev.handset.device.SystemKey
import dev.handset.device.appTasks
import dev.handset.words.words
import kotlinx.datetime.LocalTime
import kotlin.time.Duration

/**
 * The [real] phone without the apps that are off limits. The core has no other, so no tool can reach them.
 * What is read leaves them out, and what would act on them throws [ToolFailure].
 */
internal class GuardedDevice(private val real: Device, private val limits: OffLimits) : Device by real {
    /** Null while no app is off limits, which spares the reading. */
    private fun look(display: Int): VeiledScreen? =
        if (limits.packages.isEmpty()) null else VeiledScreen(real.screen.read(display), real, limits)

    override val screen: ScreenPort = object : ScreenPort by real.screen {
        override fun read(display: Int) = look(display)?.tree ?: real.screen.read(display)

        override fun toasts() = real.screen.toasts().filter { it.packageName !in limits }

        /** The refusal does not name it, since that is what was asked. */
        override fun appInFront(): String? {
            val app = real.screen.appInFront()
            if (app == null || app !in limits) return app
            throw ToolFailure(ErrorCode.NotAuthorized, words("off_limits_front", "The app on the screen is off limits"))
        }

        override suspend fun gesture(display: Int, from: Point, to: Point, duration: Duration): Boolean {
            checkStroke(display, from, to)
            return real.screen.gesture(display, from, to, duration)
        }

        /** The other keys go to the system, and lead away from the app. */
        override fun press(key: SystemKey): Boolean {
            if (key == SystemKey.Back) look(MAIN_DISPLAY)?.checkKeys()
            return real.screen.press(key)
        }

        /** It looks again afterwards, since a notification may have come meanwhile. */
        override suspend fun capture(display: Int): Capture {
            fun refusal() = look(display)?.whyNoPicture?.let(Capture::Unavailable)
            return refusal() ?: real.screen.capture(display).let { refusal() ?: it }
        }
    }

    private fun checkStroke(display: Int, from: Point, to: Point) {
        val veiled = look(display) ?: return
        veiled.checkTouch(from)
        veiled.checkRelease(to)
    }

    override val keyboard: KeyboardPort = object : KeyboardPort by real.keyboard {
        override fun commitThroughAccessibility(text: String): Boolean {
            look(MAIN_DISPLAY)?.checkKeys()
            return real.keyboard.commitThroughAccessibility(text)
        }

        override fun commitThroughOwnKeyboard(text: String): Boolean {
            look(MAIN_DISPLAY)?.checkKeys()
            return real.keyboard.commitThroughOwnKeyboard(text)
        }
    }

    override val shizuku: ShizukuPort = object : ShizukuPort by real.shizuku {
        override suspend fun run(argv: List<String>): CommandResult {
            if (argv.firstOrNull() == "input") checkInput(argv.drop(1))
            return real.shizuku.run(argv)
        }
    }

    /** Such as `-d 2 swipe 10 10 90 90 300`. */
    private fun checkInput(args: List<String>) {
        val namesDisplay = args.firstOrNull() == "-d"
        val display = if (namesDisplay) args[1].toInt() else MAIN_DISPLAY
        val event = if (namesDisplay) args.drop(2) else args
        if (event.first() in setOf("tap", "swipe")) {
            val points = event.drop(1).map { it.toInt() }.windowed(2, step = 2) { Point(it[0], it[1]) }
            checkStroke(display, points.first(), points.last())
        } else {
            look(display)?.checkKeys()
        }
    }

    override val sharedScreen: SharedScreenPort = object : SharedScreenPort by real.sharedScreen {
        override fun goBack() {
            look(MAIN_DISPLAY)?.checkKeys()
            real.sharedScreen.goBack()
        }

        override fun bringBack(packageName: String) {
            if (packageName !in limits) real.sharedScreen.bringBack(packageName)
        }
    }

    override val apps: AppsPort = object : AppsPort by real.apps {
        /** Those that are off limits stay if there is no other, so that the refusal can name them. */
        override fun handlers(intent: Intent): List<String> {
            limits.check(intent.packageName)
            val all = real.apps.handlers(intent)
            return (all - limits.packages).ifEmpty { all }
        }

        override fun start(intent: Intent): Boolean {
            checkStart(intent)
            return real.apps.start(intent)
        }
    }

    override val background: BackgroundDisplayPort = object : BackgroundDisplayPort by real.background {
        override suspend fun start(intent: Intent): Boolean {
            checkStart(intent)
            return real.background.start(intent)
        }

        override suspend fun frame(width: Int): Capture {
            val refusal = Capture.Unavailable("It may show an app that is off limits.")
            if (!isBackgroundOpenToView()) return refusal
            return real.background.frame(width).takeIf { isBackgroundOpenToView() } ?: refusal
        }
    }

    /** By its tasks, since reading its tree would end the handles of a tool that is at work there. */
    private suspend fun isBackgroundOpenToView(): Boolean {
        val closed = limits.packages.ifEmpty { return true }
        val display = real.background.id()
        val tasks = real.shizuku.appTasks() ?: return false
        return tasks.none { task -> task.display == display && task.isVisible && task.apps.any { it in closed } }
    }

    /** Settings, a store or the installer act on the app that an intent's link or extras name. */
    private fun checkStart(intent: Intent) {
        val closed = limits.packages.ifEmpty { return }
        limits.check(intent.packageName)
        limits.check(limits.namedIn(intent.data.orEmpty()))
        intent.extras.values.forEach { limits.check(it.content) }
        if (intent.packageName != null) return
        val takers = real.apps.handlers(intent)
        val taker = takers.find { it in closed } ?: return
        if (closed.containsAll(takers)) limits.refuse(taker)
        val app = "app" to limits.labelOf(taker)
        val why = words("off_limits_choice", "Android might open {app}, which is off limits. Name the app to use.", app)
        throw ToolFailure(ErrorCode.NotAuthorized, why)
    }

    override val alarms: AlarmPort = object : AlarmPort by real.alarms {
        override fun set(alarm: Alarm) {
            checkStart(CLOCK_APP)
            real.alarms.set(alarm)
        }

        override fun dismiss(time: LocalTime) {
            checkStart(CLOCK_APP)
            real.alarms.dismiss(time)
        }

        override fun startTimer(seconds: Int, label: String) {
            checkStart(CLOCK_APP)
            real.alarms.startTimer(seconds, label)
        }

        override fun openList() {
            checkStart(CLOCK_APP)
            real.alarms.openList()
        }
    }

    override val calendar: CalendarPort = object : CalendarPort by real.calendar {
        override fun openEditor(event: CalendarEvent) {
            checkStart(EVENT_FORM)
            real.calendar.openEditor(event)
        }
    }

    override val dialer: DialerPort = object : DialerPort by real.dialer {
        /** Android shows every call in the phone app. */
        override fun place(number: String): Boolean {
            checkStart(PHONE_APP)
            return real.dialer.place(number)
        }

        override fun show(keys: String) {
            checkStart(PHONE_APP)
            real.dialer.show(keys)
        }
    }

    override val radios: RadioPort = object : RadioPort by real.radios {
        override fun openPanel(radio: Radio) {
            limits.check(SETTINGS_APP)
            real.radios.openPanel(radio)
        }
    }

    override val notifications: NotificationsPort = object : NotificationsPort {
        override fun active(): List<Notification> {
            val closed = limits.packages
            return real.notifications.active().filter { it.packageName !in closed }
        }

        override fun dismiss(key: String) = real.notifications.dismiss(checked(key))

        override fun open(key: String) = real.notifications.open(checked(key))

        override fun reply(key: String, text: String) = real.notifications.reply(checked(key), text)

        override fun press(key: String, button: String) = real.notifications.press(checked(key), button)

        private fun checked(key: String): String {
            if (limits.packages.isEmpty()) return key
            limits.check(real.notifications.active().find { it.key == key }?.packageName)
            return key
        }
    }

    override val media: MediaPort = object : MediaPort by real.media {
        override fun sessions(): List<MediaSession> {
            val closed = limits.packages
            return real.media.sessions().filter { it.packageName !in closed }
        }

        override fun send(packageName: String, command: MediaCommand) {
            limits.check(packageName)
            real.media.send(packageName, command)
        }

        /** Only the sessions tell which player Android would choose, so the key then needs their permission too. */
        override fun pressKey(command: MediaCommand) {
            if (limits.packages.isNotEmpty()) {
                val sessions = real.media.sessions()
                limits.check((sessions.find { it.isPlaying } ?: sessions.firstOrNull())?.packageName)
            }
            real.media.pressKey(command)
        }
    }

    private companion object {
        val CLOCK_APP = Intent(Intent.SHOW_ALARMS)
        val PHONE_APP = Intent("android.intent.action.DIAL", data = "tel:")
        val EVENT_FORM = Intent(
            action = "android.intent.action.INSERT",
            data = "content://com.android.calendar/events",
            mimeType = "vnd.android.cursor.dir/event",
        )
    }
}
