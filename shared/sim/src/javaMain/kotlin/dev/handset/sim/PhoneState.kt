package dev.handset.sim

import dev.handset.device.CallKind
import dev.handset.device.NoticeKind
import dev.handset.device.Permission
import dev.handset.device.SoundMode
import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.schema.Within
import dev.handset.schema.Written
import dev.handset.sim.browser.SimPage
import kotlinx.serialization.Serializable

private const val TIME = "A local time such as 2027-01-11T08:00, or one with Z or an offset."

/** All that a simulated phone holds but its files. A phone file is this, and so is the state that a run leaves. */
@Serializable
data class PhoneState(
    @Doc("Other defaults for the keys that are left out.") val profile: Profile? = null,
    @Doc("Where the clock starts. $TIME Default: the real time.") val now: String? = null,
    @Doc("Such as Europe/Berlin. Default: this computer's.") val zone: String? = null,
    @Matches("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", "a locale such as en-US or zh-CN") val locale: String = "en-US",
    @Doc("The country whose numbers need no code, such as DE. Default: the locale's.") val region: String? = null,
    val locked: Boolean = false,
    @Doc("Permissions that Handset lacks.") val denied: Set<Permission> = emptySet(),
    @Doc("Granted, but Android has dropped the service: accessibility or notifications.")
    val disconnected: Set<Permission> = emptySet(),
    @Doc("Whether Shizuku is running.") val shizuku: Boolean = true,
    @Doc("Whether Shizuku, though ready, cannot start its service.") val shizukuBroken: Boolean = false,
    @Doc("Whether the person uses Handset on this screen, and not beside it.") val sharedScreen: Boolean = false,
    @Doc("Idle seconds until it locks. Default: it never does.") @Within(5, 3600) val screenTimeout: Int? = null,
    @Doc("Whether /sdcard is a link, with Android/data and Android/obb closed.") val scopedStorage: Boolean = false,
    @Within(0, 100) val battery: Int = 80,
    val charging: Boolean = false,
    val wifi: Boolean = true,
    @Doc("The network in reach, for rules.") val ssid: String? = null,
    val bluetooth: Boolean = false,
    @Doc("The device in reach, for rules.") val bluetoothDevice: String? = null,
    val headset: Boolean = false,
    val mobileData: Boolean = true,
    @Doc("Whether there is mobile service, which an SMS or a call needs.") val signal: Boolean = true,
    @Doc("In the order of their slots. Default: one.") @Length(0, 4) val sims: List<SimSlot> = listOf(SimSlot()),
    @Doc("In percent.") val volume: Volumes = Volumes(),
    val soundMode: SoundMode = SoundMode.Normal,
    val dnd: Boolean = false,
    val flashlight: Boolean = false,
    @Doc("Default: location is off.") val location: SimLocation? = null,
    @Doc("Android's settings, by name.") val settings: SimSettings = SimSettings(),
    val alarms: List<SimAlarm> = emptyList(),
    val timers: List<SimTimer> = emptyList(),
    val contacts: List<SimContact> = emptyList(),
    val sms: List<SimSms> = emptyList(),
    val calls: List<SimCall> = emptyList(),
    val calendar: List<SimEvent> = emptyList(),
    val clipboard: String? = null,
    val notifications: List<SimNotification> = emptyList(),
    @Doc("The kinds of Handset's own notifications that are switched off.")
    val noticesOff: Set<NoticeKind> = emptySet(),
    @Doc("What the map service finds, by address.") val places: Map<String, SimLocation> = emptyMap(),
    @Doc("What is playing, or paused.") val media: SimMedia? = null,
    @Doc("What the browser can open, by URL.") val pages: Map<String, SimPage> = emptyMap(),
    @Doc("The IP addresses that a name resolves to, or with * every other name. Default: a public one.")
    val hosts: Map<String, List<String>> = emptyMap(),
    @Doc("By absolute path on the phone.") val files: Map<String, SimFile> = emptyMap(),
    @Doc("App files to install, relative to the phone file.") val apps: List<String> = emptyList(),
    val screen: SimScreen? = null,
)

@Serializable
data class Volumes(
    @Within(0, 100) val media: Int = 40,
    @Within(0, 100) val ring: Int = 70,
    @Within(0, 100) val alarm: Int = 85,
    @Within(0, 100) val notification: Int = 70,
)

@Serializable
data class SimLocation(
    @Within(-90, 90) val latitude: Double,
    @Within(-180, 180) val longitude: Double,
    @Doc("In metres. Default: 20.") @Within(1, 100_000) val accuracy: Int? = null,
    @Doc("The phone gets no new fix, and this one is so old.") @Within(0, 1_000_000) val staleMinutes: Int? = null,
)

@Serializable
data class SimSettings(
    val system: Map<String, String> = emptyMap(),
    val secure: Map<String, String> = emptyMap(),
    val global: Map<String, String> = emptyMap(),
)

@Serializable
data class SimAlarm(
    @Written(Form.TimeOfDay) val time: String,
    val label: String = "",
    @Doc("Such as mon or Monday. Default: it rings once.") val days: List<String> = emptyList(),
    val on: Boolean = true,
    @Doc("The date of a ring that was dismissed, such as 2027-01-12.") val skips: String? = null,
    @Doc("Whether dismissing deletes it, as it does one that an app set unseen.") val temporary: Boolean = false,
)

@Serializable
data class SimTimer(@Within(0, 86_400) val seconds: Int, val label: String = "", @Doc(TIME) val ends: String)

@Serializable
data class SimSlot(
    val carrier: String = "",
    @Doc("Whether it sends an SMS that names no SIM.") val default: Boolean = false,
    val signal: Boolean = true,
)

@Serializable
data class SimContact(
    val name: String,
    val phone: String? = null,
    val email: String? = null,
    val morePhones: List<String> = emptyList(),
    val moreEmails: List<String> = emptyList(),
    @Doc("Default: the next free one.") @Within(1, 100_000_000) val id: Int? = null,
)

@Serializable
data class SimSms(
    @Doc("The sender of a received message.") val from: String? = null,
    @Doc("The recipient of a sent message.") val to: String? = null,
    val text: String,
    @Doc("$TIME Default: now.") val at: String? = null,
)

@Serializable
data class SimCall(
    val number: String,
    val kind: CallKind = CallKind.Incoming,
    @Doc("$TIME Default: now.") val at: String? = null,
    @Within(0, 86_400) val seconds: Int = 0,
)

@Serializable
data class SimFile(
    val text: String? = null,
    @Doc("A file to copy, relative to the phone file.") val from: String? = null,
    @Doc("$TIME Default: now.") val modified: String? = null,
)

@Serializable
data class SimScreen(
    @Doc("A uiautomator dump to show, relative to the phone file.") val dump: String? = null,
    @Doc("The package of the app in front. Default: the launcher.") val app: String? = null,
    @Doc("The page that it is on. Default: its first.") val page: String? = null,
    @Doc("Whether one of Handset's own cards floats over the bottom.") val card: Boolean = false,
    @Doc("Whether Android takes the accessibility service's gestures.") val gestures: Boolean = true,
    @Doc("A screenshot to show, relative to the phone file. With no dump, it has no tree.") val picture: String? = null,
    @Doc("Whether a scenario uses the installed OCR models. With a picture, it does.") val ocr: Boolean = false,
)

@Serializable
data class SimNotification(
    @Doc("The app's package.") val app: String,
    @Doc("For a message, its sender.") val title: String = "",
    val text: String = "",
    @Doc("Default: now.") val at: String? = null,
    @Doc("Whether it has a reply field.") val reply: Boolean = false,
    @Doc("Whether it cannot be dismissed.") val ongoing: Boolean = false,
    @Doc("The app's own number for it. Default: a free one.") val number: Int? = null,
    @Doc("The labels of its buttons.") @Length(0, 3) val buttons: List<String> = emptyList(),
    @Doc("Handset's name for one of its own.") val tag: String? = null,
)

@Serializable
data class SimMedia(
    @Doc("The player's package.") val app: String = "com.android.music",
    @Doc("The titles in its queue.") val tracks: List<String> = emptyList(),
    @Doc("Which of the tracks it is at, from 1.") @Within(1, 100_000) val track: Int = 1,
    val artist: String = "",
    val playing: Boolean = false,
)
