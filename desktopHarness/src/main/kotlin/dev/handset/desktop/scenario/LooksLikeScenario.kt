package dev.handset.desktop.scenario

import dev.handset.rules.Rule
import dev.handset.scenario.Scenario
import dev.handset.schema.nearest
import dev.handset.session.Mode
import dev.handset.sim.PhoneState
import dev.handset.sim.apps.SimApp
import dev.handset.sim.rehearsal.Life
import kotlinx.serialization.KSerializer
import kotlinx.serialization.descriptors.elementNames

/**
 * Whether a file with these top [keys] is meant as a scenario, spelt right or not. A mode has a prompt too, and a life
 * has events. An empty file is reported, and not passed over.
 */
internal fun looksLikeScenario(keys: Set<String>) = keys.isEmpty() || ("prompt" in keys && "id" !in keys) ||
    keys.any { it in TELLING_KEYS && it != "prompt" } || isMisspeltScenario(keys)

/** One key is a slip for a telling one, and the rest fit a scenario at least as well as any other kind of file. */
private fun isMisspeltScenario(keys: Set<String>): Boolean {
    val unknown = keys - OTHER_KINDS.flatten().toSet() - SCENARIO_KEYS
    if (unknown.none { nearest(it, TELLING_KEYS) != null }) return false
    fun fitting(known: Set<String>, slipsFor: Set<String>) =
        keys.count { it in known || (it in unknown && nearest(it, slipsFor) != null) }
    val fit = fitting(SCENARIO_KEYS, TELLING_KEYS)
    return fit * 2 >= keys.size && OTHER_KINDS.none { fitting(it, it) > fit }
}

private val TELLING_KEYS = setOf("prompt", "expect", "script", "person", "variants", "phone", "phoneFile", "rules")

private val SCENARIO_KEYS = keysOf(Scenario.serializer())

private val OTHER_KINDS =
    listOf(PhoneState.serializer(), Life.serializer(), Rule.serializer(), SimApp.serializer(), Mode.serializer())
        .map(::keysOf)

private fun keysOf(format: KSerializer<*>) = format.descriptor.elementNames.toSet()
