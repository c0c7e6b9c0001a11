package dev.handset.rules.conditions

import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Length
import dev.handset.schema.Place
import dev.handset.schema.Within
import dev.handset.schema.Written
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

/** All that is set must hold. */
@Serializable
data class Conditions(
    @Doc("With to, a window of the day. It may cross midnight.")
    @Written(Form.TimeOfDay)
    val from: String? = null,
    @Written(Form.TimeOfDay) val to: String? = null,
    @Doc("Such as MON. A window belongs to the day on which it starts.") val days: List<String>? = null,
    @Within(0, 100) val batteryMin: Int? = null,
    @Within(0, 100) val batteryMax: Int? = null,
    val charging: Boolean? = null,
    val ssid: String? = null,
    val bluetoothDevice: String? = null,
    val inArea: Area? = null,
    val inEvent: Boolean? = null,
    val locked: Boolean? = null,
    @Doc("The one in front.") val app: String? = null,
    val not: Conditions? = null,
    @Length(1, 20) val anyOf: List<Conditions>? = null,
    @Doc(
        "Data, such as {trigger.text}, to test with is, contains, min or max. Case is ignored.",
    ) val value: String? = null,
    @SerialName("is") val equalTo: String? = null,
    val contains: String? = null,
    val min: Double? = null,
    val max: Double? = null,
)

/** Its texts in which placeholders are filled. */
internal fun Conditions.templatesAt(place: Place): List<Pair<Place, String>> =
    mapOf("value" to value, "is" to equalTo, "contains" to contains)
        .mapNotNull { (key, text) -> text?.let { place + key to it } } +
        not?.templatesAt(place + "not").orEmpty() +
        anyOf.orEmpty().flatMapIndexed { index, case -> case.templatesAt(place + "anyOf" + index) }

internal val Conditions.nested: List<Conditions> get() = listOfNotNull(not) + anyOf.orEmpty()
