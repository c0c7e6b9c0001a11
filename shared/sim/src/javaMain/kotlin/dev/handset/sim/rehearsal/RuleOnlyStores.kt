package dev.handset.sim.rehearsal

import dev.handset.capability.ActivityStore
import dev.handset.capability.MemoryActivityStore
import dev.handset.engine.EngineData
import dev.handset.rules.RuleStore
import dev.handset.session.GrantStore
import dev.handset.session.MemorySettingsStore
import dev.handset.session.SessionStore
import dev.handset.session.Settings
import dev.handset.storage.SqlStores
import dev.handset.storage.Stores

/** For a sandbox with no engine. It holds no conversation, and so needs no database. */
class RuleOnlyStores(
    settings: Settings = Settings(),
    override val rules: RuleStore = MemoryRuleStore(),
    override val activity: ActivityStore = MemoryActivityStore(),
) : Stores {
    override val settings = MemorySettingsStore(settings)
    override val reminders = MemoryReminderStore()
    override val notifications = MemoryNotificationStore()
    override val sessions: SessionStore get() = noConversations()
    override val sessionsOrNull: SessionStore? = null
    override val grants: GrantStore get() = noConversations()
    override val engineData: EngineData get() = noConversations()
    override val onDisk: SqlStores get() = noConversations()

    override fun interruptedConversations() = emptyList<String>()

    override fun close() = Unit

    private fun noConversations(): Nothing = error("A sandbox with no engine holds no conversations.")
}
