package dev.handset.android.shortcuts

import android.content.Context
import android.content.pm.ShortcutInfo
import android.content.pm.ShortcutManager
import android.graphics.drawable.Icon
import dev.handset.android.R
import dev.handset.rules.StoredRule
import dev.handset.ui.state.HomeShortcuts

/** The manual rules as launcher shortcuts, each under its rule's id. Some devices have no shortcuts. */
class RuleShortcuts(private val context: Context) : HomeShortcuts {
    private val manager: ShortcutManager? = context.getSystemService(ShortcutManager::class.java)

    val canPin get() = manager?.isRequestPinShortcutSupported == true

    override fun pin(stored: StoredRule) {
        val rule = listOf(stored).manual().singleOrNull { it.isOn } ?: return
        manager?.enableShortcuts(listOf(rule.id))
        manager?.requestPinShortcut(shortcutOf(rule), null)
    }

    /** Only what differs, since Android limits how often an app in the background may change its shortcuts. */
    fun publish(rules: List<ManualRule>) {
        val manager = manager ?: return
        manager.followWithPinned(rules)
        val listed = rules.filter { it.isOn }.take(manager.maxShortcutCountPerActivity)
        val published = manager.dynamicShortcuts.associate { it.id to "${it.shortLabel}" }
        if (published == listed.associate { it.id to it.name }) return
        manager.setDynamicShortcuts(listed.mapIndexed { rank, rule -> shortcutOf(rule, rank) })
    }

    /** Only the user can take a shortcut off the home screen. Handset can grey it out. */
    private fun ShortcutManager.followWithPinned(rules: List<ManualRule>) {
        for (pinned in pinnedShortcuts) {
            val rule = rules.find { it.id == pinned.id }
            if (rule != null && "${pinned.shortLabel}" != rule.name) updateShortcuts(listOf(shortcutOf(rule)))
            when {
                rule == null -> disableShortcuts(listOf(pinned.id), context.getString(R.string.shortcut_gone))
                rule.isOn -> enableShortcuts(listOf(pinned.id))
                else -> disableShortcuts(listOf(pinned.id), context.getString(R.string.shortcut_off))
            }
        }
    }

    private fun shortcutOf(rule: ManualRule, rank: Int = 0) = ShortcutInfo.Builder(context, rule.id)
        .setShortLabel(rule.name)
        .setIcon(Icon.createWithResource(context, R.drawable.rule_shortcut))
        .setIntent(RunRuleActivity.running(context, rule.id))
        .setRank(rank)
        .build()

    fun reportUsed(ruleId: String) {
        manager?.reportShortcutUsed(ruleId)
    }
}
