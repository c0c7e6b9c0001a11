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
@SerialName("wifi")
@Ranked(5)
data class WifiTrigger(
    @Doc(PLUGGING_DOC) override val event: Plugging? = null,
    @Doc("Default: any.") @Length(1, 64) val ssid: String? = null,
) : ConnectionTrigger {
    override val link get() = Link.Wifi
    override val wantedName get() = ssid
    override val dataNames get() = setOf("name")
    override val reads get() = Reads(TextSource.NetworkName, private = false)

    /** A network's name gives away where the phone is. */
    override val permissions get() = if (ssid == null) emptyList() else listOf(Permission.BackgroundLocation)

    override fun subjectInWords() = if (ssid == null) {
        words("trigger_wifi", "Wi-Fi")
    } else {
        words("trigger_wifi_named", "Wi-Fi {name}", "name" to quoted(ssid))
    }
}
