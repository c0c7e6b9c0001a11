package dev.handset.sim

import dev.handset.schema.Doc
import dev.handset.schema.Repeat
import dev.handset.schema.Within
import kotlinx.serialization.Serializable

@Serializable
data class SimEvent(
    val title: String,
    @Doc("A local time such as 2027-01-11T08:00, or one with Z or an offset.") val start: String,
    @Doc("Default: an hour after the start. From one midnight to another is whole days.") val end: String? = null,
    val location: String = "",
    val notes: String = "",
    @Doc("Default: it happens once.") val repeat: Repeat? = null,
    @Doc("An RRULE, in the place of repeat.") val rule: String? = null,
    @Doc("The dates of its cancelled occurrences.") val skip: List<String> = emptyList(),
    @Doc("The zone whose clock it repeats by. Default: the phone's.") val zone: String? = null,
    @Doc("In minutes before the start.") val reminders: List<Int> = emptyList(),
    @Doc("Their addresses.") val guests: List<String> = emptyList(),
    @Doc("Who has invited the user, and alone may change it.") val host: String? = null,
    @Doc("Whether the user has said no to it.") val declined: Boolean = false,
    @Doc("Whether its calendar can only be read.") val readOnly: Boolean = false,
    @Doc("Default: the next free one.") @Within(1, 100_000_000) val id: Int? = null,
    @Doc("For a changed occurrence, the id of its series.") val series: Int? = null,
    @Doc("For a changed occurrence, the date on which it was due.") val was: String? = null,
)
