package dev.handset.rules.conditions

import dev.handset.device.Permission
import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Within
import dev.handset.schema.Written
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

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
    val app: String? = null,
    val not: Conditions? = null,
    val anyOf: List<Conditions>? = null,
    @Doc("Data, such as {trigger.text}, to test with is, contains, min or max.") val value: String? = null,
    @SerialName("is") val equalTo: String? = null,
    val contains: String? = null,
    val min: Double? = null,
    val max: Double? = null,
)

@Serializable
data class Area(
    @Within(-90, 90) val latitude: Double,
    @Within(-180, 180) val longitude: Double,
    @Within(50, 100_000) val radius: Int? = null,
)

/** Its texts in which placeholders are filled. */
val Conditions.templates: List<String>
    get() = listOfNotNull(value, equalTo, contains) + (listOfNotNull(not) + anyOf.orEmpty()).flatMap { it.templates }

val Conditions.permissions: List<Permission> get() = emptyList()
