package dev.handset.sim.rehearsal.copy

import dev.handset.device.AlarmPort
import dev.handset.device.AppsPort
import dev.handset.device.CallLogPort
import dev.handset.device.ClipboardPort
import dev.handset.device.Device
import dev.handset.device.DialerPort
import dev.handset.device.Intent
import dev.handset.device.LocationPort
import dev.handset.device.MediaCommand
import dev.handset.device.MediaPort
import dev.handset.device.Namespace
import dev.handset.device.PlacesPort
import dev.handset.device.Position
import dev.handset.device.RadioPort
import dev.handset.device.ScreenPort
import dev.handset.device.SettingsPort
import dev.handset.device.SmsPort
import dev.handset.device.StatusPort
import dev.handset.device.Stream
import dev.handset.device.TelephonyPort
import dev.handset.sim.SimPhone
import dev.handset.words.words
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.datetime.LocalTime
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

internal val IN_OTHER_APPS = words("omitted_apps", "It works in another app, and a rehearsal cannot use those.")
internal val ON_THE_WEB = words("omitted_web", "It uses the web, which a rehearsal does not.")

/**
 * A real phone as a rehearsal has it. Whatever is done happens to the simulated [phone], which starts from the real
 * one's [presentState]. The rest is copied when it is first looked at. No port of the real one is ever handed on.
 */
internal class PhoneCopy(private val reading: PhoneReading, private val phone: SimPhone) : Device by phone {
    init {
        phone.audio.stepCounts = reading.once("steps") { Stream.entries.associateWith(audio::steps) }
        phone.changeUi { copy(lastIds = mapOf("contacts" to FIRST_OWN_ID, "calendar" to FIRST_OWN_ID)) }
    }

    override val storage = CopiedStorage(reading, phone)
    override val contacts = CopiedContacts(reading, phone.contacts)
    override val calendar = CopiedCalendar(reading, phone.calendar)
    override val notifications = CopiedShade(reading, phone)
    override val places = PlacesPort { reading.lack(ON_THE_WEB) }

    override val status: StatusPort = object : StatusPort by phone.status {
        override fun hardware() = reading.once("hardware") { status.hardware() }

        override fun isOnline() = reading.once("online") { status.isOnline() } && phone.status.isOnline()
    }

    override val settings: SettingsPort = object : SettingsPort by phone.settings {
        private val copied = mutableSetOf<Pair<Namespace, String>>()

        override fun get(namespace: Namespace, key: String): String? {
            if (namespace to key !in copied) {
                phone.settings.store(namespace, key, reading.once(namespace, key) { settings.get(namespace, key) })
                copied += namespace to key
            }
            return phone.settings.get(namespace, key)
        }

        override fun putSystem(key: String, value: String) {
            phone.settings.putSystem(key, value)
            copied += Namespace.System to key
        }
    }

    override val radios: RadioPort = object : RadioPort by phone.radios {
        override fun wifiName() =
            phone.radios.wifiName().let { if (it == UNREAD) reading.once("wifi") { radios.wifiName() } else it }

        override fun bluetoothNames() = phone.radios.bluetoothNames()
            .let { if (UNREAD in it) reading.once("bluetooth") { radios.bluetoothNames() } else it }
    }

    override val alarms: AlarmPort = object : AlarmPort by phone.alarms {
        override fun next() = listOfNotNull(
            reading.once("alarm") {
                alarms.next()
            }?.takeIf { it > clock.now() },
            phone.alarms.next(),
        ).minOrNull()

        /** Android shows no app the alarms that there are. */
        override fun dismiss(time: LocalTime) {
            if (phone.state.alarms.none { it.time == "$time" }) reading.lack(IN_OTHER_APPS)
            phone.alarms.dismiss(time)
        }
    }

    /** The simulated phone has a position only if a trigger has put it somewhere. */
    override val location: LocationPort = object : LocationPort {
        override fun isOn() = phone.location.isOn() || reading.once("locating") { location.isOn() }

        override fun lastKnown() = phone.location.lastKnown() ?: reading.once("lastKnown") { location.lastKnown() }

        override suspend fun current(): Position? {
            val known = phone.location.current() ?: lastKnown()?.takeIf { it.age < RECENT }
            if (known != null || !isOn()) return known
            // In real time, while the rehearsal's stands still.
            return reading.once("position") { runBlocking { withTimeoutOrNull(SEARCH) { location.current() } } }
                ?: reading.lack(words("omitted_position", "The phone did not find its position in time."))
        }
    }

    override val telephony: TelephonyPort = object : TelephonyPort by phone.telephony {
        override fun sims() = reading.once("sims") { telephony.sims() }

        override fun messagesApp() = reading.once("messagesApp") { telephony.messagesApp() }

        override fun phoneApp() = reading.once("phoneApp") { telephony.phoneApp() }
    }

    override val sms: SmsPort = object : SmsPort by phone.sms {
        override fun all() = phone.sms.all().let { own -> reading.once("sms") { sms.all() } + own }
    }

    override val callLog: CallLogPort = object : CallLogPort {
        override fun all() = phone.callLog.all().let { own -> reading.once("calls") { callLog.all() } + own }
    }

    override val dialer: DialerPort = object : DialerPort by phone.dialer {
        override fun isEmergency(number: String) = reading.once("emergency", number) { dialer.isEmergency(number) }
    }

    override val apps: AppsPort = object : AppsPort {
        override val ownPackage get() = reading.once("ownPackage") { apps.ownPackage }

        override fun installed() = reading.once("apps") { apps.installed() }

        override fun find(packageName: String) = reading.once("app", packageName) { apps.find(packageName) }

        override fun permissionsOf(packageName: String) =
            reading.once("permissions", packageName) { apps.permissionsOf(packageName) }

        override fun shippedTexts(packageName: String) = emptySet<String>()

        override fun handlers(intent: Intent) = reading.once("handlers", intent) { apps.handlers(intent) }

        override fun start(intent: Intent): Boolean = reading.lack(IN_OTHER_APPS)
    }

    override val screen: ScreenPort = object : ScreenPort by phone.screen {
        /** Just now it is Handset. */
        override fun appInFront(): String =
            reading.lack(words("omitted_front", "Which app will be on the screen cannot be foreseen."))
    }

    /** Android would announce a reading of the real one on the screen. */
    override val clipboard: ClipboardPort = object : ClipboardPort {
        private var isSet = false

        override fun isReadable() = true

        override fun get() = if (isSet) {
            phone.state.clipboard
        } else {
            reading.lack(
                words("omitted_clipboard", "The clipboard is not copied."),
            )
        }

        override suspend fun getThroughShizuku() = get()

        override fun set(text: String?) {
            phone.clipboard.set(text)
            isSet = true
        }
    }

    override val media: MediaPort = object : MediaPort {
        override fun sessions() = reading.once("players") { media.sessions() }

        override fun isMusicActive() = reading.once("music") { media.isMusicActive() }

        override fun send(packageName: String, command: MediaCommand): Unit = reading.lack(IN_OTHER_APPS)

        override fun pressKey(command: MediaCommand): Unit = reading.lack(IN_OTHER_APPS)
    }

    private companion object {
        val RECENT = 2.minutes
        val SEARCH = 2.seconds
    }
}
