package dev.handset.android.device

import android.content.Context
import dev.handset.android.app.Front
import dev.handset.android.device.apps.AndroidApps
import dev.handset.android.device.browser.AndroidBrowser
import dev.handset.android.device.browser.Resolver
import dev.handset.android.device.comms.AndroidCalendar
import dev.handset.android.device.comms.AndroidCallLog
import dev.handset.android.device.comms.AndroidContacts
import dev.handset.android.device.comms.AndroidDialer
import dev.handset.android.device.comms.AndroidSms
import dev.handset.android.device.comms.AndroidTelephony
import dev.handset.android.device.files.AndroidStorage
import dev.handset.android.device.files.MediaIndex
import dev.handset.android.device.notifications.AndroidMedia
import dev.handset.android.device.notifications.AndroidNotices
import dev.handset.android.device.notifications.AndroidNotifications
import dev.handset.android.device.screen.AndroidKeyboard
import dev.handset.android.device.screen.AndroidScreen
import dev.handset.android.device.screen.AndroidSharedScreen
import dev.handset.android.device.shizuku.AndroidBackgroundDisplay
import dev.handset.android.device.shizuku.AndroidShellScreen
import dev.handset.android.device.shizuku.AndroidShizuku
import dev.handset.android.device.system.AndroidAlarms
import dev.handset.android.device.system.AndroidAudio
import dev.handset.android.device.system.AndroidClipboard
import dev.handset.android.device.system.AndroidLocation
import dev.handset.android.device.system.AndroidPlaces
import dev.handset.android.device.system.AndroidPower
import dev.handset.android.device.system.AndroidRadios
import dev.handset.android.device.system.AndroidSettings
import dev.handset.android.device.system.AndroidStatus
import dev.handset.android.device.system.AndroidTorch
import dev.handset.android.engine.networkRoute
import dev.handset.device.AccessPort
import dev.handset.device.AlarmPort
import dev.handset.device.AndroidPictures
import dev.handset.device.AppsPort
import dev.handset.device.AudioPort
import dev.handset.device.BackgroundDisplayPort
import dev.handset.device.BrowserPort
import dev.handset.device.CalendarPort
import dev.handset.device.CallLogPort
import dev.handset.device.ClipboardPort
import dev.handset.device.ContactsPort
import dev.handset.device.Device
import dev.handset.device.DialerPort
import dev.handset.device.DownloadPort
import dev.handset.device.EitherScreen
import dev.handset.device.KeyboardPort
import dev.handset.device.LocationPort
import dev.handset.device.MediaPort
import dev.handset.device.NoticesPort
import dev.handset.device.NotificationsPort
import dev.handset.device.PhoneClock
import dev.handset.device.PicturePort
import dev.handset.device.PlacesPort
import dev.handset.device.PowerPort
import dev.handset.device.RadioPort
import dev.handset.device.ScreenPort
import dev.handset.device.SettingsPort
import dev.handset.device.SharedScreenPort
import dev.handset.device.ShellScreenPort
import dev.handset.device.ShizukuPort
import dev.handset.device.SmsPort
import dev.handset.device.StatusPort
import dev.handset.device.StoragePort
import dev.handset.device.TelephonyPort
import dev.handset.device.TorchPort
import dev.handset.device.WakeAlarmPort
import dev.handset.tools.browser.HttpDownloads
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.datetime.TimeZone
import kotlin.time.Clock

/** The ports over a real phone. Many of them wait for another process, so keep them off the main thread. */
class AndroidDevice(
    context: Context,
    scope: CoroutineScope,
    front: Front = Front(),
    resolver: Resolver,
    override val wakeAlarm: WakeAlarmPort,
) : Device {
    private val app = context.applicationContext
    private val shell = AndroidShizuku(app)
    private val standIn = AndroidShellScreen(app, shell)

    override val clock: PhoneClock = object : PhoneClock, Clock by Clock.System {
        override val zone get() = TimeZone.currentSystemDefault()
    }
    override val access: AccessPort = AndroidAccess(app)
    override val status: StatusPort = AndroidStatus(app)
    override val power: PowerPort = AndroidPower(app)
    override val audio: AudioPort = AndroidAudio(app)
    override val settings: SettingsPort = AndroidSettings(app, shell)
    override val torch: TorchPort = AndroidTorch(app)
    override val radios: RadioPort = AndroidRadios(app)
    override val shizuku: ShizukuPort = shell
    override val alarms: AlarmPort = AndroidAlarms(app, front)
    override val location: LocationPort = AndroidLocation(app)
    override val contacts: ContactsPort = AndroidContacts(app)
    override val telephony: TelephonyPort = AndroidTelephony(app)
    override val sms: SmsPort = AndroidSms(app)
    override val calendar: CalendarPort = AndroidCalendar(app, clock)
    override val dialer: DialerPort = AndroidDialer(app)
    override val callLog: CallLogPort = AndroidCallLog(app)
    override val apps: AppsPort = AndroidApps(app, standIn)
    override val screen: ScreenPort = EitherScreen(AndroidScreen(app), standIn.screen, this)
    override val shellScreen: ShellScreenPort = standIn
    override val sharedScreen: SharedScreenPort = AndroidSharedScreen(app, front, standIn)
    override val keyboard: KeyboardPort = AndroidKeyboard(app)
    override val background: BackgroundDisplayPort = AndroidBackgroundDisplay(app, shell, standIn)
    override val clipboard: ClipboardPort = AndroidClipboard(app, shell)
    override val storage: StoragePort = AndroidStorage(app, MediaIndex(app, scope))
    override val pictures: PicturePort = AndroidPictures
    override val downloads: DownloadPort = HttpDownloads(app::networkRoute, Dispatchers.IO) { browser.addressesOf(it) }
    override val notifications: NotificationsPort = AndroidNotifications(app)
    override val notices: NoticesPort = AndroidNotices(app)
    override val places: PlacesPort = AndroidPlaces(app)
    override val media: MediaPort = AndroidMedia(app)
    override val browser: BrowserPort = AndroidBrowser(app, status, scope, resolver)
}
