package dev.handset.rules.triggers

import dev.handset.device.Link
import dev.handset.policy.Reads
import dev.handset.schema.Doc
import dev.handset.schema.Ranked
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("charging")
@Ranked(7)
data class ChargingTrigger(@Doc(PLUGGING_DOC) override val event: Plugging? = null) : ConnectionTrigger {
    override val link get() = Link.Charger
    override val reads: Reads? get() = null

    override fun subjectInWords() = words("trigger_charger", "the charger")
}
