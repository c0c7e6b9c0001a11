package dev.handset.rules.triggers

import dev.handset.device.Link
import dev.handset.device.Permission
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Ranked
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("bluetooth")
@Ranked(6)
data class BluetoothTrigger(
    @Doc(PLUGGING_DOC) override val event: Plugging? = null,
    @Doc("its name. Default: any.") @Length(1, 250) val device: String? = null,
) : ConnectionTrigger {
    override val link get() = Link.Bluetooth
    override val wantedName get() = device
    override val dataNames get() = setOf("name")
    override val permissions get() = listOf(Permission.NearbyDevices)
    override val reads get() = Reads(TextSource.NetworkName, private = false)

    override fun subjectInWords() = if (device == null) {
        words("trigger_bluetooth", "a Bluetooth device")
    } else {
        words("trigger_bluetooth_named", "a Bluetooth device {name}", "name" to quoted(device))
    }
}
