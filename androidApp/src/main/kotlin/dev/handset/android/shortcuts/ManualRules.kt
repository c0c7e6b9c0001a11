package dev.handset.android.shortcuts

import dev.handset.android.app.Handset
import dev.handset.android.app.faults
import dev.handset.rules.StoredRule
import dev.handset.rules.triggers.ManualTrigger
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.map

/** What the home screen shows of a rule that runs by hand. */
data class ManualRule(val id: String, val name: String, val isOn: Boolean)

/** The newest first. */
fun List<StoredRule>.manual(): List<ManualRule> = filter { it.damage == null && ManualTrigger in it.rule.triggers }
    .map { ManualRule(it.id, it.rule.name, it.rule.enabled) }.asReversed()

/** Android may refuse a change from the background, so it is made again whenever Handset comes to the front. */
suspend fun Handset.keepHomeScreenCurrent() {
    val rules = core.rules.rules.map { it.manual() }.distinctUntilChanged()
    combine(rules, context.front.activity.map { it != null }.distinctUntilChanged()) { all, _ -> all }.collect {
        // One refusal must not end the updates for as long as the process lives.
        context.faults.orNull { RuleShortcuts(context).publish(it) }
        RulesWidget.show(this)
    }
}
