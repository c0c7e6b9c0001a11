package dev.handset.desktop.window

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.FilterChip
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.device.Battery
import dev.handset.device.Permission
import dev.handset.scenario.CallTurn
import dev.handset.scenario.PlayedCall
import dev.handset.schema.BadInput
import dev.handset.sim.PhoneState
import dev.handset.sim.SimLocation
import dev.handset.sim.SimNotification
import dev.handset.sim.playCall
import dev.handset.sim.post
import dev.handset.sim.typeAsUser
import dev.handset.ui.copy
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.SectionTitle
import dev.handset.ui.parts.inZone
import dev.handset.ui.parts.title
import org.jetbrains.compose.resources.stringResource
import kotlin.math.abs
import kotlin.time.Clock
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes

/** What the world does to the phone. */
@Composable
internal fun ControlPanel(simulator: Simulator, display: Int, look: AppLook, onLook: (AppLook) -> Unit) =
    Column(Modifier.verticalScroll(rememberScrollState()).padding(16.dp, 0.dp, 16.dp, 16.dp)) {
        val state = watching { simulator.phone.state } ?: return@Column
        fun set(change: PhoneState.() -> PhoneState) {
            simulator.onPhone { change(change) }
        }
        Chips("Phone") {
            Chip("Locked", state.locked) { set { copy(locked = it) } }
            Chip("Shizuku", state.shizuku) { set { copy(shizuku = it) } }
            Chip("Charging", state.charging) { set { copy(charging = it) } }
            Chip("Headset", state.headset) { set { copy(headset = it) } }
            Chip("Wi-Fi", state.wifi) { set { copy(wifi = it) } }
            Chip("Mobile signal", state.signal) { set { copy(signal = it) } }
        }
        Chips("Battery: ${state.battery}%") {
            for (level in listOf(5, 15, 30, 60, 100)) {
                Chip("$level%", state.battery == level) { set { copy(battery = level) } }
            }
        }
        Chips("Clock: ${watching { simulator.phone.clock.run { now().inZone(zone) } }.orEmpty()}") {
            for ((label, time) in listOf("+15 min" to 15.minutes, "+1 hour" to 1.hours, "+1 day" to 1.days)) {
                OutlinedButton({ simulator.fastForward(time) }) { Text(label) }
            }
        }
        Heading("Things that happen")
        Entry("SMS from ${state.contacts.firstOrNull()?.name ?: STRANGER}", "Receive") {
            simulator.receiveSms(state.contacts.firstOrNull()?.phone ?: STRANGER, it)
        }
        val caller = state.contacts.firstOrNull { it.phone != null }
        Chips("Call with ${caller?.name ?: STRANGER}") {
            for (turn in CallTurn.entries) {
                val call = PlayedCall(caller?.phone ?: STRANGER, turn)
                OutlinedButton({ simulator.onPhone { playCall(call) } }) { Text(turn.name) }
            }
        }
        Entry("Notification from Shop", "Post") {
            simulator.onPhone { post(SimNotification("com.example.shop", "Shop", it)) }
        }
        Entry("Wi-Fi network, now ${state.ssid ?: "none"}", "Join") { set { copy(ssid = it.ifBlank { null }) } }
        val position = state.location?.run { "$latitude, $longitude" } ?: "off"
        Entry("Location, now $position", "Move") { set { copy(location = locationOf(it)) } }
        Entry("Text for the focused field", "Type") { simulator.onPhone { typeAsUser(display, it) } }
        Chips("Permissions") {
            for (permission in Permission.entries) {
                Chip(stringResource(permission.title), permission !in state.denied) {
                    set { copy(denied = if (it) denied - permission else denied + permission) }
                }
            }
        }
        Chips("Faults") {
            Chip("Accessibility dropped", Permission.Accessibility in state.disconnected) {
                set { copy(disconnected = if (it) setOf(Permission.Accessibility) else emptySet()) }
            }
            Chip("Shizuku broken", state.shizukuBroken) { set { copy(shizukuBroken = it) } }
            OutlinedButton({ simulator.killEngine() }) { Text("Kill the engine") }
        }
        Chips("The app") {
            Chip("Dark", look.isDark) { onLook(look.copy(isDark = it)) }
            Chip("中文", look.isChinese) { onLook(look.copy(isChinese = it)) }
            Chip("200% text", look.isLarge) { onLook(look.copy(isLarge = it)) }
        }
    }

private const val STRANGER = "+15550199"

private fun locationOf(text: String): SimLocation? {
    if (text.isBlank()) return null
    val numbers = text.split(',').map { it.trim().toDoubleOrNull() ?: Double.NaN }
    val isValid = numbers.size == 2 && abs(numbers[0]) <= 90 && abs(numbers[1]) <= 180
    if (!isValid) throw BadInput("A location is a latitude and a longitude, such as 52.52, 13.405.")
    return SimLocation(numbers[0], numbers[1])
}

@Composable
private fun Heading(text: String) = SectionTitle(text, Modifier.padding(top = 14.dp))

@Composable
private fun Chips(title: String, content: @Composable () -> Unit) {
    Heading(title)
    FlowRow(horizontalArrangement = Arrangement.spacedBy(8.dp), verticalArrangement = Arrangement.spacedBy((-8).dp)) {
        content()
    }
}

@Composable
private fun Chip(label: String, isOn: Boolean, onChange: (Boolean) -> Unit) =
    FilterChip(isOn, { onChange(!isOn) }, { Text(label) })

@Composable
private fun Entry(label: String, verb: String, onEnter: (String) -> Unit) =
    Row(verticalAlignment = Alignment.CenterVertically) {
        var text by remember { mutableStateOf("") }
        Field(label, text, Modifier.weight(1f)) { text = it }
        TextButton({ onEnter(text).also { text = "" } }, Modifier.width(84.dp)) { Text(verb) }
    }
