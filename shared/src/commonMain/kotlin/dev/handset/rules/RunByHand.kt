package dev.handset.rules

import dev.handset.rules.triggers.ManualTrigger
import kotlinx.serialization.json.Json

/** Whether a run by hand would have blanks where its trigger's data belongs. A manual trigger says that it may. */
val Rule.needsTriggerData: Boolean
    get() {
        // An agent is given all the data, whether or not its prompt has a place for it.
        val isAgentsMatter = action.agent != null && triggers.all { it.reads != null }
        return ManualTrigger !in triggers && (isAgentsMatter || usedDataNames.isNotEmpty())
    }

/** What its trigger told in the latest of the [runs] that had all that it uses now. */
fun Rule.lastDataIn(runs: List<RuleRun>): TriggerData? {
    val used = usedDataNames
    return runs.filter { it.skip == null || it.skip == Skip.Condition }.map { it.data - "time" }
        .find { it.isNotEmpty() && it.keys.containsAll(used) }
}

private val Rule.usedDataNames: List<String>
    get() {
        val written = texts(Json.encodeToJsonElement(Rule.serializer(), this)).flatMap(Placeholders.TRIGGERS::namesIn)
        return dataNames.filter { OF_ITS_TRIGGER + it in written }
    }
