package dev.handset.tools.system

import dev.handset.capability.CallContext
import dev.handset.capability.Group
import dev.handset.capability.Restorable
import dev.handset.capability.Tool
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.changing
import dev.handset.capability.tool
import dev.handset.policy.Risk
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.KSerializer
import kotlinx.serialization.builtins.serializer

/** A setting, which always exists and says nothing private. [shown] words one of its values. */
internal class PhoneSetting<State : Any>(
    override val kind: String,
    override val states: KSerializer<State>,
    private val name: (key: String) -> Words,
    private val shown: (State) -> Words,
    private val get: (key: String) -> State,
    private val set: suspend CallContext.(key: String, State) -> Unit,
) : Restorable<State> {
    override val reads = null

    override suspend fun read(key: String) = get(key)

    override suspend fun CallContext.restore(key: String, state: State?) = key.also { set(key, checkNotNull(state)) }

    override fun describe(key: String, before: State?, after: State?) = words(
        "did_set",
        "Changed {what} from {before} to {after}",
        "what" to name(key),
        "before" to shown(checkNotNull(before)),
        "after" to shown(checkNotNull(after)),
    )
}

/** The key of a setting of which there is only one. */
internal const val SOLE = ""

/** A tool that switches one thing on or off. An undo switches it back in the same way. */
internal fun switchTool(
    name: String,
    description: String,
    label: Words,
    facts: ToolFacts,
    isOn: () -> Boolean,
    set: suspend CallContext.(on: Boolean) -> ToolResult,
): Tool {
    val setting = PhoneSetting(name, Boolean.serializer(), { label }, ::onOrOffInWords, { isOn() }) { _, on -> set(on) }
    return tool<Switch>(
        name = name,
        group = Group.System,
        risk = Risk.Write,
        description = description,
        facts = facts.copy(setsValue = true, restores = setting),
        summary = { switching(label, it.on) },
    ) { (on) -> changing(setting, SOLE) { set(on) } }
}

private fun onOrOffInWords(on: Boolean) = if (on) words("value_on", "on") else words("value_off", "off")
