package dev.handset.rules

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.log.StorageFailure
import dev.handset.rules.conditions.LONGEST_SEARCH
import dev.handset.rules.triggers.roughPlace
import dev.handset.tools.ifStillAllowed
import dev.handset.words.Words
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Instant

/** When rules will run on this [device], by where it is and by what the scheduler remembers of them. */
class RuleTimes(private val device: Device, private val book: RuleBook, private val store: RuleStore) {
    private val clock = device.clock

    /** None for a rule that is off. */
    fun nextRuns(rule: Rule): Sequence<Instant> {
        if (!rule.enabled) return emptySequence()
        val state = stateOf(rule)
        return located(rule, state).nextRuns(clock.now(), clock.zone, state.firings)
    }

    /** Why it can never run, or cannot follow the sun. A permission that it lacks is left to [RuleNeeds]. */
    fun hindrance(rule: Rule): Words? {
        if (!rule.followsPhone) return rule.hindrance(clock.now(), clock.zone)
        if (!device.access.isGranted(Permission.BackgroundLocation)) return null
        return located(rule).hindrance(clock.now(), clock.zone)
    }

    /** Has the phone find its place, if [rule] needs one and it has none. */
    internal suspend fun locateFor(rule: Rule) {
        if (!rule.enabled || !rule.followsPhone || device.roughPlace() != null) return
        withTimeoutOrNull(LONGEST_SEARCH) { ifStillAllowed { device.location.current() } }
    }

    /** With the phone's place in each trigger that goes by it, if that is known or remembered. */
    internal fun located(rule: Rule): Rule = located(rule, stateOf(rule))

    private fun located(rule: Rule, state: RuleState): Rule {
        if (!rule.followsPhone) return rule
        return rule.at(device.roughPlace(remembered = state.triggers.firstNotNullOfOrNull { it.place }))
    }

    private fun stateOf(rule: Rule): RuleState = try {
        book.named(rule.name)?.let { store.state(it.id) } ?: RuleState()
    } catch (_: StorageFailure) {
        // A list of rules is shown all the same.
        RuleState()
    }
}
