package dev.handset.device

import dev.handset.schema.Doc
import dev.handset.schema.Length
import kotlinx.serialization.Serializable

/** What tells one page of an app from the others. A fixed step touches only the page that it was made on. */
@Serializable
data class ExpectedPage(
    @Doc("Its name or package.") @Length(1, 200) val app: String,
    @Doc("Whole labels that the page shows. #name is a control with no label, by its id.")
    @Length(0, 10)
    val labels: List<String> = emptyList(),
    @Doc("By label, whether a switch is on before the step.") val switches: Map<String, Boolean> = emptyMap(),
) {
    /** Whether the switch with this [label] is on once it is tapped. Null if it names no such switch. */
    fun stateAfterTapOn(label: String?): Boolean? = switches[label]?.not()
}
