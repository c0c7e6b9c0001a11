package dev.handset.device

import kotlinx.datetime.DayOfWeek
import kotlinx.datetime.LocalTime
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.time.Duration
import kotlin.time.Instant

data class Battery(val percent: Int, val charging: Boolean)

data class Hardware(val model: String, val androidVersion: String, val locale: String)

interface StatusPort {
    fun hardware(): Hardware

    fun battery(): Battery

    fun isOnline(): Boolean
}

fun interface PowerPort {
    /** Holds or releases the one wake lock, which keeps the processor running with the screen off. */
    fun keepAwake(on: Boolean)
}

@Serializable
enum class Stream {
    @SerialName("media")
    Media,

    @SerialName("ring")
    Ring,

    @SerialName("alarm")
    Alarm,

    @SerialName("notification")
    Notification,
}

@Serializable
enum class SoundMode {
    @SerialName("normal")
    Normal,

    @SerialName("vibrate")
    Vibrate,

    @SerialName("silent")
    Silent,
}

interface AudioPort {
    fun steps(stream: Stream): Int

    fun level(stream: Stream): Int

    fun setLevel(stream: Stream, level: Int)

    fun soundMode(): SoundMode

    fun setSoundMode(mode: SoundMode)

    fun isDoNotDisturb(): Boolean

    fun setDoNotDisturb(on: Boolean)
}

@Serializable
enum class Namespace {
    @SerialName("system")
    System,

    @SerialName("secure")
    Secure,

    @SerialName("global")
    Global,
}

interface SettingsPort {
    fun get(namespace: Namespace, key: String): String?

    /** An ordinary app can write only this namespace. */
    fun putSystem(key: String, value: String)
}

interface TorchPort {
    fun isOn(): Boolean

    fun set(on: Boolean)
}

enum class Radio { Wifi, Bluetooth, MobileData }

interface RadioPort {
    fun isOn(radio: Radio): Boolean

    /** Null off Wi-Fi, and empty where Android hides it. On Wi-Fi it needs the location all the time. */
    fun wifiName(): String?

    /** Of the paired devices that are connected: each one's own, and the one that the user has given it. */
    fun bluetoothNames(): Set<String>

    /** Apps have not been able to switch radios themselves since Android 10, only to show the switch. */
    fun openPanel(radio: Radio)
}

data class CommandResult(val exitCode: Int, val output: String)

interface ShizukuPort {
    /** Whether it runs and has granted Handset access, and its service has not failed to start. */
    fun isReady(): Boolean

    /** Starts the service if need be. On some phones that fails although Shizuku [isReady], which it then is not. */
    suspend fun connect(): Boolean

    /** Runs one program as the shell user. No shell reads [argv]. */
    suspend fun run(argv: List<String>): CommandResult
}

/** With no [days] it rings once. */
data class Alarm(val time: LocalTime, val label: String, val days: Set<DayOfWeek>)

/** Requests to the clock app, which answers none of them. */
interface AlarmPort {
    /** An alarm with the same time and days is switched on instead, if it has that label or [alarm] has none. */
    fun set(alarm: Alarm)

    /**
     * The alarm at [time] skips its next ring, or is switched off if it rings once. Nothing happens if that ring is
     * over [DISMISS_AHEAD] away, or if several alarms have that time. The clock app comes to the front.
     */
    fun dismiss(time: LocalTime)

    /** Nothing can read a timer back, so this throws [PermissionMissing] where Android would drop the request. */
    fun startTimer(seconds: Int, label: String)

    /** Android shows other apps only the next alarm. */
    fun next(): Instant?

    fun openList()
}

data class Position(
    val latitude: Double,
    val longitude: Double,
    val accuracyMetres: Int,
    val age: Duration = Duration.ZERO,
)

interface LocationPort {
    fun isOn(): Boolean

    /** The newest fix that the phone has, with no search. Android forgets it at a reboot and while location is off. */
    fun lastKnown(): Position?

    /** Null when location is off or there is no fix. */
    suspend fun current(): Position?
}
