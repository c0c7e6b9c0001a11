package dev.handset.sim

import dev.handset.device.AccessPort
import dev.handset.device.BrowserPort
import dev.handset.device.CallLogPort
import dev.handset.device.ClipboardPort
import dev.handset.device.ContactsPort
import dev.handset.device.Device
import dev.handset.device.DownloadPort
import dev.handset.device.EitherScreen
import dev.handset.device.KeyboardPort
import dev.handset.device.LocationPort
import dev.handset.device.MediaPort
import dev.handset.device.NoticesPort
import dev.handset.device.NotificationsPort
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.device.PhoneClock
import dev.handset.device.PlacesPort
import dev.handset.device.PowerPort
import dev.handset.device.RecentToasts
import dev.handset.device.ScreenPort
import dev.handset.device.ServiceDown
import dev.handset.device.Signal
import dev.handset.device.StatusPort
import dev.handset.device.TelephonyPort
import dev.handset.device.TorchPort
import dev.handset.schema.parseWallTime
import dev.handset.sim.apps.AppStacks
import dev.handset.sim.apps.SimApps
import dev.handset.sim.apps.SimBackgroundDisplay
import dev.handset.sim.apps.UiState
import dev.handset.sim.browser.SimBrowser
import dev.handset.sim.browser.SimDownloads
import dev.handset.sim.recorded.RecordedPages
import dev.handset.sim.screen.Dump
import dev.handset.sim.screen.SimAccessibility
import dev.handset.sim.screen.SimClipboard
import dev.handset.sim.screen.SimInput
import dev.handset.sim.screen.SimKeyboard
import dev.handset.sim.screen.SimSharedScreen
import dev.handset.sim.screen.SimShellScreen
import kotlinx.collections.immutable.persistentListOf
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableSharedFlow
import kotlinx.coroutines.flow.emitAll
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.onSubscription
import kotlinx.coroutines.launch
import kotlin.concurrent.Volatile
import kotlin.time.Clock
import kotlin.time.Duration
import kotlin.time.Instant

/**
 * A phone that is only data. It enforces permissions as Android does, and journals every effect.
 * Its clock starts at the state's `now` and runs at the pace of [wallClock]. [onChange] sees each change at once.
 */
class SimPhone(
    initial: PhoneState,
    val files: PhoneFiles,
    private val wallClock: Clock = Clock.System,
    initialUi: UiState = UiState(),
    private val onChange: (Effect?) -> Unit = {},
) : Device {
    @Volatile
    private var zone = initial.timeZone

    @Volatile
    private var offset = initial.now?.let { timeOf(it) - wallClock.now() } ?: Duration.ZERO

    override val clock = object : PhoneClock {
        override val zone get() = this@SimPhone.zone

        override fun now() = wallClock.now() + offset
    }

    @Volatile
    var state: PhoneState = initial.withTimesFixed(clock.now().toString()).copy(files = emptyMap())
        private set

    @Volatile
    var ui: UiState = initialUi
        private set

    @Volatile
    private var journal = persistentListOf<Effect>()
    val effects: List<Effect> get() = journal

    private val broadcasts = MutableSharedFlow<Signal>(extraBufferCapacity = Int.MAX_VALUE)

    /**
     * What Android would tell a running Handset, as far as its permissions let it, beginning with where the phone is.
     * The alarm rings in the time of whoever collects this.
     */
    val signals: Flow<Signal> = flow {
        coroutineScope {
            launch { wakeAlarm.keepRinging() }
            emitAll(broadcasts.onSubscription { state.location?.let { broadcast(it.signal) } })
        }
    }

    @Volatile
    var isKeptAwake = false
        private set

    /** The state with its clock where it is now, for a later run to go on from. */
    val snapshot: PhoneState get() = state.copy(now = state.now?.let { clock.now().toString() })

    override val access = object : AccessPort {
        override fun isGranted(permission: Permission) = permission !in state.denied

        override fun isConnected(permission: Permission) = isGranted(permission) && permission !in state.disconnected

        override fun isLocked(): Boolean {
            sharedScreen.catchUp()
            return state.locked
        }
    }
    override val status: StatusPort = SimStatus(this)
    override val power = PowerPort { isKeptAwake = it }
    override val wakeAlarm = SimWakeAlarm(this, wallClock)
    override val audio = SimAudio(this)
    override val settings = SimSettingsTable(this)
    override val torch: TorchPort = SimTorch(this)
    override val radios = SimRadios(this)
    override val shizuku = SimShizuku(this)
    override val alarms = SimAlarms(this)
    override val location: LocationPort = SimPosition(this)
    override val contacts: ContactsPort = SimContacts(this)
    override val telephony: TelephonyPort = SimTelephony(this)
    override val sms = SimMessages(this)
    override val calendar = SimCalendar(this)
    override val dialer = SimDialer(this)
    override val callLog: CallLogPort = SimCallLog(this)
    override val apps = SimApps(this)
    val toasts = RecentToasts()
    override val shellScreen = SimShellScreen(this)
    override val screen: ScreenPort = EitherScreen(SimAccessibility(this), shellScreen.screen, this)
    override val sharedScreen = SimSharedScreen(this)
    override val keyboard: KeyboardPort = SimKeyboard(this)
    override val background = SimBackgroundDisplay(this)
    override val clipboard: ClipboardPort = SimClipboard(this)
    override val storage = SimStorage(this)
    override val pictures = simPictures
    override val downloads: DownloadPort = SimDownloads(this)
    override val notifications: NotificationsPort = SimNotifications(this)
    override val notices: NoticesPort = SimNotices(this)
    override val places: PlacesPort = SimPlaces(this)
    override val media: MediaPort = SimMediaPlayer(this)
    override val browser: BrowserPort = SimBrowser(this)

    val tasks = AppStacks(this)
    internal val input = SimInput(this)
    internal val recordedPages = RecordedPages(this)
    internal val dump: Dump? by lazy { ui.dump?.let(::Dump) }

    init {
        for ((path, file) in initial.files) file.modified?.let { storage.stamp(files.root / path.drop(1), timeOf(it)) }
    }

    @Synchronized
    internal fun apply(effect: Effect, change: PhoneState.() -> PhoneState = { this }) {
        moveTo(state.change())
        journal = journal.adding(effect)
        onChange(effect)
    }

    /** Applies a change of a setting, which is an effect only if it changes something. */
    internal fun adjust(effect: Effect, change: PhoneState.() -> PhoneState) {
        if (state.change() != state) apply(effect, change)
    }

    /** A change that nobody would notice as an effect, or that the user makes and not the agent. */
    @Synchronized
    fun change(change: PhoneState.() -> PhoneState) {
        moveTo(state.change())
        onChange(null)
    }

    private fun moveTo(next: PhoneState) {
        val changes = next.signalsSince(state)
        val hasTravelled = next.zone != state.zone
        val events = if (hasTravelled) next.calendar.map { calendar.leftBehind(it, zone) } else next.calendar
        if (hasTravelled) zone = next.timeZone
        if (state.locked && !next.locked) sharedScreen.noteTouch()
        state = if (hasTravelled) next.copy(calendar = events) else next
        changes.forEach(::broadcast)
    }

    internal fun broadcast(signal: Signal) {
        asHeard(signal)?.let(broadcasts::tryEmit)
    }

    fun setClockOn(by: Duration) {
        offset += by
        wakeAlarm.set(null)
        broadcast(Signal.Time)
    }

    @Synchronized
    internal fun changeUi(change: UiState.() -> UiState) {
        val before = ui
        ui = ui.change().takeIf { it != ui } ?: return
        for (stack in listOf(UiState::main, UiState::background)) {
            val front = stack(ui)?.lastOrNull()?.app
            if (front != null && front != stack(before)?.lastOrNull()?.app) broadcast(Signal.AppInFront(front))
        }
        onChange(null)
    }

    internal fun needs(permission: Permission): PhoneState = when {
        !access.isGranted(permission) -> throw PermissionMissing(permission)
        !access.isConnected(permission) -> throw ServiceDown(permission)
        else -> state
    }

    internal fun timeOf(text: String?): Instant =
        checkNotNull(text?.let { parseWallTime(it, zone) }) { "$text is not a time." }
}

private fun PhoneState.withTimesFixed(now: String) = copy(
    sms = sms.map { if (it.at == null) it.copy(at = now) else it },
    calls = calls.map { it.copy(at = it.at ?: now) },
)
