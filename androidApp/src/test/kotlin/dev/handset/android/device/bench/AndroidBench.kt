package dev.handset.android.device.bench

import android.app.AlarmManager
import android.app.AppOpsManager
import android.app.Application
import android.app.KeyguardManager
import android.app.NotificationManager
import android.app.PendingIntent
import android.bluetooth.BluetoothManager
import android.content.Intent
import android.hardware.camera2.CameraCharacteristics
import android.hardware.camera2.CameraManager
import android.location.Location
import android.location.LocationManager
import android.net.ConnectivityManager
import android.net.NetworkCapabilities
import android.net.wifi.WifiManager
import android.os.Looper
import android.os.Process
import android.os.SystemClock
import android.provider.AlarmClock
import android.provider.CallLog
import android.provider.ContactsContract.CommonDataKinds.Phone
import android.provider.Settings
import android.provider.Telephony
import android.telecom.TelecomManager
import android.telephony.SubscriptionManager
import android.telephony.TelephonyManager
import dev.handset.android.device.AndroidDevice
import dev.handset.android.device.DeviceSignals
import dev.handset.android.device.HandsetListener
import dev.handset.android.device.accessibilityName
import dev.handset.android.device.listenerName
import dev.handset.android.device.runtimeNames
import dev.handset.android.device.service
import dev.handset.android.device.shizuku.runProgram
import dev.handset.contracts.Bench
import dev.handset.device.Alarm
import dev.handset.device.CommandResult
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.device.nextRing
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.cancel
import kotlinx.coroutines.flow.takeWhile
import kotlinx.coroutines.flow.toList
import kotlinx.coroutines.runBlocking
import kotlinx.datetime.LocalTime
import org.junit.rules.ExternalResource
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadow.api.Shadow
import org.robolectric.shadows.ShadowAlarmManager
import org.robolectric.shadows.ShadowCameraCharacteristics
import org.robolectric.shadows.ShadowNetwork
import org.robolectric.shadows.ShadowNetworkCapabilities
import org.robolectric.shadows.ShadowSubscriptionManager
import org.robolectric.shadows.ShadowSubscriptionManager.SubscriptionInfoBuilder
import org.robolectric.shadows.ShadowWifiInfo
import java.util.concurrent.CopyOnWriteArrayList

/** Added to a slot, so that it cannot pass for the id of its subscription. */
private const val SUBSCRIPTIONS = 10

/** Robolectric's phone with Handset's real adapters on it. The bench plays the system's part and the other apps'. */
class AndroidBench :
    ExternalResource(),
    Bench {
    val app: Application = RuntimeEnvironment.getApplication()
    val scope = CoroutineScope(Dispatchers.Default)

    override val formApp = FORM_APP
    override val device by lazy {
        AndroidDevice(app, scope, resolver = { listOf("1.2.3.4") }) { error("The ports do not set the wake alarm.") }
    }

    val stage = Stage(app)
    val shizuku = ShizukuServer(app, ::execute)
    val listener: HandsetListener by lazy { onMain { Robolectric.setupService(HandsetListener::class.java) } }

    /** The activities that were started, up to the last [settle]. */
    val started = mutableListOf<Intent>()

    /** What the shell has run. */
    val programs = CopyOnWriteArrayList<List<String>>()
    private var loggedCalls = 0

    override fun before() {
        installApps(app)
        Stores.install()
        ShadowRadio.reset()
        val camera = ShadowCameraCharacteristics.newCameraCharacteristics()
        shadowOf(camera).set(CameraCharacteristics.FLASH_INFO_AVAILABLE, true)
        shadowOf(app.service<CameraManager>()).addCamera("0", camera)
        Permission.entries.forEach { allow(it, true) }
        listener.onListenerConnected()
        stage.connect()
        shizuku.start()
    }

    /** The services and the signals are static, and would outlive the test. */
    override fun after() {
        scope.cancel()
        shizuku.stop()
        stage.disconnect()
        listener.onListenerDisconnected()
        Stores.database.close()
        signals()
    }

    override fun revoke(permission: Permission) = allow(permission, false)

    fun allow(permission: Permission, isAllowed: Boolean) {
        val names = permission.runtimeNames.toTypedArray()
        if (isAllowed) shadowOf(app).grantPermissions(*names) else shadowOf(app).denyPermissions(*names)
        val notifications = shadowOf(app.service<NotificationManager>())
        fun setOperation(name: String) = shadowOf(app.service<AppOpsManager>()).setMode(
            name,
            Process.myUid(),
            app.packageName,
            if (isAllowed) AppOpsManager.MODE_ALLOWED else AppOpsManager.MODE_ERRORED,
        )
        when (permission) {
            Permission.DoNotDisturb -> notifications.setNotificationPolicyAccessGranted(isAllowed)
            Permission.Notifications -> notifications.setNotificationListenerAccessGranted(app.listenerName, isAllowed)
            Permission.ExactAlarms -> ShadowAlarmManager.setCanScheduleExactAlarms(isAllowed)
            Permission.PostNotifications -> notifications.setNotificationsEnabled(isAllowed)
            Permission.WriteSettings -> setOperation(AppOpsManager.OPSTR_WRITE_SETTINGS)
            Permission.Files if names.isEmpty() -> setOperation("android:manage_external_storage")
            Permission.Accessibility -> Settings.Secure.putString(
                app.contentResolver,
                Settings.Secure.ENABLED_ACCESSIBILITY_SERVICES,
                "com.example.reader/.Reader" + if (isAllowed) ":${app.accessibilityName.flattenToString()}" else "",
            )
            else -> Unit
        }
    }

    override fun lock() = shadowOf(app.service<KeyguardManager>()).setKeyguardLocked(true)

    override fun settle() {
        val fresh = generateSequence { shadowOf(app).nextStartedActivityForResult }.toList().asReversed()
        for (start in fresh) {
            started += start.intent
            val display = start.options?.getInt("android.activity.launchDisplayId") ?: 0
            if (start.intent.action == AlarmClock.ACTION_SET_ALARM) setAlarm(start.intent)
            if (start.intent.action == AlarmClock.ACTION_DISMISS_ALARM) dismissAlarm(start.intent)
            if (start.intent.component?.packageName == FORM_APP) stage.openForm(display)
        }
        shadowOf(app).clearNextStartedActivities()
        val calls = shadowOf(app.service<TelecomManager>()).allOutgoingCalls
        for (call in calls.drop(loggedCalls)) {
            Stores.addCall(call.address.schemeSpecificPart, CallLog.Calls.OUTGOING_TYPE)
        }
        loggedCalls = calls.size
        shadowOf(Looper.getMainLooper()).idle()
    }

    /** Takes the signals that have been sent so far. */
    fun signals(): List<Signal> = runBlocking {
        val end = Signal.AppInFront("end ${System.nanoTime()}").also(DeviceSignals::send)
        DeviceSignals.flow.takeWhile { it != end }.toList()
    }

    override fun addContact(name: String, phone: String) = Stores.addDetail(1, name, Phone.CONTENT_ITEM_TYPE, phone)

    override fun receiveSms(from: String, text: String) = Stores.addSms(from, text, Telephony.Sms.MESSAGE_TYPE_INBOX)

    override fun insertSims(carriers: List<String>, region: String, default: Int?) {
        val telephony = shadowOf(app.service<TelephonyManager>())
        telephony.setPhoneCount(carriers.size)
        telephony.setSimCountryIso(region)
        val subscriptions = carriers.mapIndexed { index, carrier ->
            val id = SUBSCRIPTIONS + index + 1
            val own = Shadow.newInstanceOf(TelephonyManager::class.java)
            shadowOf(own).setSimOperatorName(carrier)
            telephony.setTelephonyManagerForSubscriptionId(id, own)
            SubscriptionInfoBuilder.newBuilder().setId(id).setSimSlotIndex(index).buildSubscriptionInfo()
        }
        shadowOf(app.service<SubscriptionManager>()).setActiveSubscriptionInfoList(subscriptions)
        val id = default?.plus(SUBSCRIPTIONS) ?: SubscriptionManager.INVALID_SUBSCRIPTION_ID
        ShadowSubscriptionManager.setDefaultSmsSubscriptionId(id)
    }

    override val slotOfLastSms get() = ShadowRadio.subscriptionUsed?.minus(SUBSCRIPTIONS)

    override fun missCall(from: String) = Stores.addCall(from, CallLog.Calls.MISSED_TYPE)

    override fun moveTo(latitude: Double, longitude: Double) {
        val fix = Location(LocationManager.GPS_PROVIDER).also {
            it.latitude = latitude
            it.longitude = longitude
            it.accuracy = 12f
            it.time = System.currentTimeMillis()
            it.elapsedRealtimeNanos = SystemClock.elapsedRealtimeNanos()
        }
        shadowOf(app.service<LocationManager>()).simulateLocation(fix)
    }

    override fun switchLocationOff() = shadowOf(app.service<LocationManager>()).setLocationEnabled(false)

    override fun joinWifi(name: String?) {
        val connectivity = shadowOf(app.service<ConnectivityManager>()).apply { clearAllNetworks() }
        val info = ShadowWifiInfo.newInstance().also { shadowOf(it).setSSID(name ?: return) }
        shadowOf(app.service<WifiManager>()).setConnectionInfo(info)
        val network = ShadowNetwork.newInstance(1)
        val wifi = ShadowNetworkCapabilities.newInstance()
        shadowOf(wifi).addTransportType(NetworkCapabilities.TRANSPORT_WIFI)
        connectivity.addNetwork(network, null)
        connectivity.setNetworkCapabilities(network, wifi)
    }

    override fun connectBluetooth(name: String?) {
        val adapter = app.service<BluetoothManager>().adapter
        val paired = adapter.getRemoteDevice("00:11:22:33:44:55")
        shadowOf(adapter).setEnabled(true)
        shadowOf(adapter).setBondedDevices(setOf(paired))
        shadowOf(paired).setName(name ?: "Speaker")
        shadowOf(paired).setConnected(name != null)
    }

    override val timers
        get() = started.filter { it.action == AlarmClock.ACTION_SET_TIMER }.map {
            it.getIntExtra(AlarmClock.EXTRA_LENGTH, 0) to it.getStringExtra(AlarmClock.EXTRA_MESSAGE).orEmpty()
        }

    private val ring get() = PendingIntent.getBroadcast(app, 0, Intent("ring"), PendingIntent.FLAG_IMMUTABLE)

    private fun dueOf(request: Intent): Long {
        val time =
            LocalTime(request.getIntExtra(AlarmClock.EXTRA_HOUR, -1), request.getIntExtra(AlarmClock.EXTRA_MINUTES, -1))
        return Alarm(time, "", emptySet()).nextRing(device.clock.now(), device.clock.zone).toEpochMilliseconds()
    }

    private fun setAlarm(request: Intent) =
        app.service<AlarmManager>().setAlarmClock(AlarmManager.AlarmClockInfo(dueOf(request), ring), ring)

    private fun dismissAlarm(request: Intent): Unit = with(app.service<AlarmManager>()) {
        val mode = request.getStringExtra(AlarmClock.EXTRA_ALARM_SEARCH_MODE)
        if (mode == AlarmClock.ALARM_SEARCH_MODE_TIME && nextAlarmClock?.triggerTime == dueOf(request)) cancel(ring)
    }

    /** Android's own programs act on this phone. The computer runs nothing but the contract's missing one. */
    private fun execute(argv: List<String>): CommandResult {
        programs += argv
        when (argv.take(2).joinToString(" ")) {
            "input -d" -> if (argv[3] == "swipe") stage.touch(argv[2].toInt(), argv[4].toFloat(), argv[5].toFloat())
            "cmd activity" -> if (argv[2] == "start-activity") stage.openForm(argv[4].toInt())
            "cmd appops", "cmd statusbar" -> Unit
            "svc bluetooth" -> shadowOf(app.service<BluetoothManager>().adapter).setEnabled(argv[2] == "enable")
            "svc wifi" ->
                @Suppress("DEPRECATION")
                app.service<WifiManager>().setWifiEnabled(argv[2] == "enable")
            "svc data" -> shadowOf(app.service<TelephonyManager>()).setDataEnabled(argv[2] == "enable")
            "settings put" -> Settings.Secure.putString(app.contentResolver, argv[3], argv[4])
            "ime enable" -> Unit
            "ime set" -> stage.useKeyboard(argv[2])
            "no-such-program" -> return runProgram(argv)
            else -> error("The bench has no program for $argv.")
        }
        return CommandResult(0, "")
    }
}
