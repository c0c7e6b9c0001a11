package dev.handset.sim

import dev.handset.contracts.Bench
import dev.handset.contracts.CalendarContract
import dev.handset.contracts.CommsContract
import dev.handset.contracts.ScreenContract
import dev.handset.contracts.SystemContract
import dev.handset.device.CallKind
import dev.handset.device.Permission
import dev.handset.schema.YamlFile
import dev.handset.schema.textAt
import dev.handset.sim.apps.UiState
import dev.handset.sim.apps.readApp
import okio.ByteString.Companion.encodeUtf8
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import okio.Path.Companion.toPath
import org.junit.jupiter.api.io.TempDir
import java.io.File

class SimBench(folder: File) : Bench {
    override val formApp = "com.example.form"

    private val form = appOf(
        """
        package: $formApp
        label: Form
        opens: [{link: "contract:", page: form}]
        lists: {rows: [${(1..40).joinToString { "{n: $it}" }}]}
        pages:
          form:
            items:
              - {field: Name, bind: name}
              - {field: Password, bind: password, password: true}
              - {switch: Lamp, bind: lamp}
              - {slider: Level, bind: level}
              - {button: Secret, do: [{go: secret}]}
              - {text: "Row {n}", each: rows}
          secret: {secure: true}
        """,
    )

    override val device =
        SimPhone(PhoneState(), PhoneFiles(FileSystem.SYSTEM, folder.toOkioPath()), initialUi = UiState(listOf(form)))

    private val time get() = "${device.clock.now()}"

    override fun revoke(permission: Permission) = device.change { copy(denied = denied + permission) }

    override fun lock() = device.change { copy(locked = true) }

    override fun settle() = Unit

    override fun addContact(name: String, phone: String) =
        device.change { copy(contacts = contacts + SimContact(name, phone)) }

    override fun receiveSms(from: String, text: String) =
        device.change { copy(sms = sms + SimSms(from = from, text = text, at = time)) }

    override fun insertSims(carriers: List<String>, region: String, default: Int?) = device.change {
        copy(region = region, sims = carriers.mapIndexed { index, carrier -> SimSlot(carrier, index + 1 == default) })
    }

    override val slotOfLastSms get() = device.effects.last().textAt("sim")?.toInt()

    override fun missCall(from: String) = device.change { copy(calls = calls + SimCall(from, CallKind.Missed, time)) }

    override val timers get() = device.state.timers.map { it.seconds to it.label }

    override fun moveTo(latitude: Double, longitude: Double) =
        device.change { copy(location = SimLocation(latitude, longitude)) }

    override fun switchLocationOff() = device.change { copy(location = null) }

    override fun joinWifi(name: String?) = device.change { copy(ssid = name) }

    override fun connectBluetooth(name: String?) = device.change { copy(bluetooth = true, bluetoothDevice = name) }
}

fun appOf(yaml: String) = readApp(YamlFile("app.yaml".toPath(), yaml.trimIndent().encodeUtf8()))

class SimSystemTest : SystemContract() {
    @TempDir
    lateinit var folder: File
    override val bench by lazy { SimBench(folder) }
}

class SimCommsTest : CommsContract() {
    @TempDir
    lateinit var folder: File
    override val bench by lazy { SimBench(folder) }
}

class SimCalendarTest : CalendarContract() {
    @TempDir
    lateinit var folder: File
    override val bench by lazy { SimBench(folder) }
}

class SimScreenTest : ScreenContract() {
    @TempDir
    lateinit var folder: File
    override val bench by lazy { SimBench(folder) }
}
