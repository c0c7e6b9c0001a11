package dev.handset.rules

import dev.handset.capability.CallContext
import dev.handset.capability.Meaning
import dev.handset.capability.Need
import dev.handset.capability.Tool
import dev.handset.capability.engineTool
import dev.handset.capability.isMetOn
import dev.handset.capability.needsOn
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.rules.conditions.hangOn
import dev.handset.rules.conditions.permissions
import dev.handset.rules.triggers.CalendarTrigger
import dev.handset.rules.triggers.SmsTrigger
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.tools.becomes
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.serialization.json.JsonObject
import kotlin.time.Duration.Companion.minutes

/** Works out what rules need of the [device], from their triggers and from what their [tools] declare. */
class RuleNeeds(tools: List<Tool>, private val device: Device) {
    private val byName = tools.associateBy { it.descriptor.name }

    /** What stands in the way of [rule] now, in the order to ask for it. One that is off lacks nothing. */
    fun lacksOf(rule: Rule): List<Lack> {
        if (!rule.enabled) return emptyList()
        return (
            rule.triggers.flatMap { ofTrigger(it, rule) } +
                (ofConditions(rule) + ofAction(rule)).flatMap(::inTheBackground)
            )
            .sortedBy { it.harm }
            .distinctBy { it.need }
            .mapNotNull(::ifUnmet)
            .sortedWith(compareBy({ it.harm }, { it.need.permission?.ordinal ?: Int.MAX_VALUE }))
    }

    /** Shows a card for each thing that [rule] lacks. It gives up in time for the call to answer. */
    internal suspend fun askFor(rule: Rule, context: CallContext) {
        withTimeoutOrNull(MAX_ASKING) {
            // Only trying shows a Shizuku that is ready and starts no service.
            if (rule.enabled && ofAction(rule).any { it.need == Need.Shizuku }) device.shizuku.connect()
            val refused = mutableSetOf<Need>()
            for (need in lacksOf(rule).map { it.need }) {
                if (need == ALL_THE_TIME && LOCATION in refused) continue
                if (!context.obtain(need)) {
                    refused += need
                } else if (need is Need.Grant) {
                    // Android connects a service a moment after it has been switched on.
                    becomes { device.access.isConnected(need.permission) }
                }
            }
        }
    }

    private fun ofTrigger(trigger: Trigger, rule: Rule): List<Lack> {
        val harm = if (rule.triggers.size == 1) Harm.CannotRun else Harm.MayFail
        return trigger.permissions.map { Lack(Need.Grant(it), harm) } +
            listOfNotNull(
                LATE.takeIf { trigger is TimeTrigger || trigger is CalendarTrigger },
                // The name may be a sender id, which needs no contacts.
                Lack(Need.Grant(Permission.Contacts), Harm.MayFail).takeIf {
                    trigger is SmsTrigger && trigger.isFromName
                },
            )
    }

    private fun ofConditions(rule: Rule) = rule.conditions.permissions.map {
        Lack(Need.Grant(it), if (rule.conditions.hangOn(it)) Harm.CannotRun else Harm.MayFail)
    }

    private fun ofAction(rule: Rule): List<Lack> =
        if (rule.action.agent == null) rule.action.steps.flatMap(::ofStep) else ofAgent(rule)

    private fun ofStep(step: RuleStep): List<Lack> = when (step) {
        is CallStep -> ofCall(step)
        is WaitStep -> listOf(LATE)
        is IfStep -> step.conditions.permissions.map { Lack(Need.Grant(it), Harm.MayFail) } +
            (step.then + step.otherwise).flatMap(::ofStep).map { it.copy(harm = maxOf(it.harm, Harm.MayFail)) }
        is AskStep, UndoStep -> emptyList()
    }

    private fun ofCall(step: CallStep): List<Lack> {
        val tool = byName[step.tool] ?: return emptyList()
        val args = JsonObject(step.args)
        return tool.needsOn(device, args).map { Lack(it, Harm.CannotRun) } +
            tool.mayNeed(args).map { Lack(it, Harm.MayFail) }
    }

    /** An agent is stopped only by what none of its tools can do without. */
    private fun ofAgent(rule: Rule): List<Lack> {
        val granted = rule.grantedTools
        val certain = granted.map { byName[it]?.needsOn(device, args = null).orEmpty() }
        val possible = granted.flatMap { byName[it]?.mayNeed?.invoke(null) ?: mayNeedInEngine(it) }
        val forTools = (certain.flatten() + possible).map { need ->
            Lack(need, if (certain.all { need in it }) Harm.CannotRun else Harm.MayFail)
        }
        return if (rule.quiet) forTools else forTools + Lack(Need.Grant(Permission.PostNotifications), Harm.Unheard)
    }

    private fun mayNeedInEngine(tool: String): List<Need> =
        if (engineTool(tool)?.facts?.argumentsThatMean(Meaning.Path).isNullOrEmpty()) emptyList() else listOf(FILES)

    /** A rule runs out of sight, where the plain location permission gives no position. */
    private fun inTheBackground(lack: Lack): List<Lack> =
        if (lack.need == LOCATION) listOf(lack, lack.copy(need = ALL_THE_TIME)) else listOf(lack)

    private fun ifUnmet(lack: Lack): Lack? {
        if (!lack.need.isMetOn(device)) return lack
        val permission = lack.need.permission ?: return null
        return if (device.access.isConnected(permission)) null else lack.copy(need = Need.Reconnect(permission))
    }

    private companion object {
        val LATE = Lack(Need.Grant(Permission.ExactAlarms), Harm.Late)
        val FILES = Need.Grant(Permission.Files)
        val LOCATION = Need.Grant(Permission.Location)
        val ALL_THE_TIME = Need.Grant(Permission.BackgroundLocation)

        /** A call that saves a rule has five minutes. */
        val MAX_ASKING = 4.minutes
    }
}
