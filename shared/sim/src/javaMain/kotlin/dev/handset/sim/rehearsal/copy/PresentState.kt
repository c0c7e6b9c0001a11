package dev.handset.sim.rehearsal.copy

import dev.handset.capability.Need
import dev.handset.device.Device
import dev.handset.device.NoticeKind
import dev.handset.device.Permission
import dev.handset.device.Radio
import dev.handset.device.Stream
import dev.handset.sim.PhoneState
import dev.handset.sim.SimSlot
import dev.handset.sim.Volumes
import kotlin.math.roundToInt

/** In the place of a name that is read only if a condition asks for it. */
internal const val UNREAD = "\u0000"

/** The switches and levels, which any app may read. What is [promised] counts as given. */
internal fun Device.presentState(promised: Set<Need>): PhoneState {
    val asked = Permission.entries - promised.mapNotNull { it.permission }.toSet()
    val battery = status.battery()
    return PhoneState(
        now = "${clock.now()}",
        zone = clock.zone.id,
        locale = status.hardware().locale,
        region = telephony.region(),
        locked = access.isLocked(),
        denied = asked.filterNot(access::isGranted).toSet(),
        disconnected = asked.filterNot(access::isConnected).toSet(),
        shizuku = shizuku.isReady() || Need.Shizuku in promised,
        battery = battery.percent,
        charging = battery.charging,
        wifi = radios.isOn(Radio.Wifi),
        ssid = UNREAD,
        bluetooth = radios.isOn(Radio.Bluetooth),
        bluetoothDevice = UNREAD,
        mobileData = radios.isOn(Radio.MobileData),
        sims = telephony.sims().run {
            // The simulator counts slots by their place in the list.
            (1..(maxOfOrNull { it.slot } ?: 0)).map { slot ->
                find { it.slot == slot }?.run { SimSlot(carrier, sendsByDefault) } ?: SimSlot()
            }
        },
        volume = Volumes(
            media = percentOf(Stream.Media),
            // A ringer that is off hides its volume.
            ring = percentOf(Stream.Ring).takeIf { it > 0 } ?: Volumes().ring,
            alarm = percentOf(Stream.Alarm),
            notification = percentOf(Stream.Notification),
        ),
        soundMode = audio.soundMode(),
        dnd = audio.isDoNotDisturb(),
        flashlight = torch.isOn(),
        noticesOff = NoticeKind.entries.filter(notices::isSwitchedOff).toSet(),
    )
}

private fun Device.percentOf(stream: Stream) = (audio.level(stream) * 100.0 / audio.steps(stream)).roundToInt()
