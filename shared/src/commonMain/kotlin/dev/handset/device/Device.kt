package dev.handset.device

import kotlinx.datetime.TimeZone
import kotlin.time.Clock

/** All the ports of one phone. Each is one platform operation with plain data back; the logic is in the tools. */
interface Device {
    val clock: PhoneClock
    val access: AccessPort
    val status: StatusPort
    val power: PowerPort
    val wakeAlarm: WakeAlarmPort
    val audio: AudioPort
    val settings: SettingsPort
    val torch: TorchPort
    val radios: RadioPort
    val shizuku: ShizukuPort
    val alarms: AlarmPort
    val location: LocationPort
    val contacts: ContactsPort
    val telephony: TelephonyPort
    val sms: SmsPort
    val calendar: CalendarPort
    val dialer: DialerPort
    val callLog: CallLogPort
    val apps: AppsPort
    val screen: ScreenPort
    val shellScreen: ShellScreenPort
    val sharedScreen: SharedScreenPort
    val keyboard: KeyboardPort
    val background: BackgroundDisplayPort
    val clipboard: ClipboardPort
    val storage: StoragePort
    val pictures: PicturePort
    val downloads: DownloadPort
    val notifications: NotificationsPort
    val notices: NoticesPort
    val places: PlacesPort
    val media: MediaPort
    val browser: BrowserPort
}

interface PhoneClock : Clock {
    val zone: TimeZone
}
