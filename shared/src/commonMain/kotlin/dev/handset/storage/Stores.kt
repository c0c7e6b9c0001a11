package dev.handset.storage

import dev.handset.capability.ActivityStore
import dev.handset.engine.EngineData
import dev.handset.memory.MemoryBook
import dev.handset.memory.NoteBook
import dev.handset.reminders.ReminderStore
import dev.handset.rules.RuleStore
import dev.handset.session.GrantStore
import dev.handset.session.MemorySettingsStore
import dev.handset.session.SessionStore
import dev.handset.session.Settings
import dev.handset.session.SettingsStore
import dev.handset.tools.notifications.NotificationStore
import okio.FileSystem
import okio.Path
import kotlin.time.Clock

/** Where a core keeps what it is given. */
interface Stores : AutoCloseable {
    val settings: SettingsStore
    val rules: RuleStore
    val reminders: ReminderStore
    val notifications: NotificationStore
    val sessions: SessionStore
    val grants: GrantStore
    val activity: ActivityStore
    val engineData: EngineData

    /** Null in a sandbox that holds no conversations. */
    val sessionsOrNull: SessionStore? get() = sessions

    /** The conversations that the last process may have left in mid-turn. */
    fun interruptedConversations(): List<String>

    /** The home behind these stores, which is what a backup is of. */
    val onDisk: SqlStores
}

/** The stores of one [home]. Its database is opened when it is first needed. */
class SqlStores(
    internal val files: FileSystem,
    home: Path,
    clock: Clock,
    internal val workspaces: Workspaces = Workspaces(home.resolve("workspace")),
    openDatabase: () -> Storage,
) : Stores {
    private val database = lazy(openDatabase)
    internal val storage get() = database.value
    internal val payloads = Payloads(files, home / "payloads")
    internal val engineFolder = home / "engine"
    internal val notes = NoteBook(files, engineFolder, clock)
    internal val memories = MemoryBook(files, engineFolder, clock)

    override val onDisk get() = this
    override val engineData = EngineData(files, engineFolder)
    override val settings by lazy { SqlSettingsStore(database.value) }
    override val rules by lazy { SqlRuleStore(database.value) }
    override val reminders by lazy { SqlReminderStore(database.value) }
    override val notifications by lazy { SqlNotificationStore(database.value) }
    override val sessions by lazy { SqlSessionStore(database.value, payloads, clock) }
    override val activity by lazy { SqlActivityStore(database.value) }
    override val grants by lazy { SqlGrantStore(database.value) }

    override fun interruptedConversations() = sessions.running()

    override fun close() {
        if (database.isInitialized()) database.value.close()
    }
}

/** These stores with settings that last only as long as they do, such as those that a command's options make. */
fun Stores.withUnstoredSettings(initial: Settings): Stores = object : Stores by this {
    override val settings = MemorySettingsStore(initial)
}

/** The same, but what is off limits or switched off follows the stored settings, which another process may change. */
fun Stores.withSettingsOfCommand(initial: Settings): Stores = object : Stores by this {
    override val settings: SettingsStore = object : SettingsStore {
        private val unstored = MemorySettingsStore(initial)

        override fun load() = unstored.load().restrictedAs(this@withSettingsOfCommand.settings.load())

        override fun update(change: (Settings) -> Settings) = unstored.update(change)
    }
}
