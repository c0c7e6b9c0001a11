package dev.handset.backup

import dev.handset.extensions.installedFile
import dev.handset.extensions.needsAddingAgain
import dev.handset.extensions.withRestored
import dev.handset.extensions.withoutSecrets
import dev.handset.log.LogEvent
import dev.handset.provider.Provider
import dev.handset.reminders.Reminders
import dev.handset.rules.RuleBook
import dev.handset.rules.triggers.Watch
import dev.handset.schema.BadInput
import dev.handset.storage.SqlStores
import dev.handset.storage.addGrant
import dev.handset.storage.adoptGrantByTool
import dev.handset.storage.db.Database
import dev.handset.storage.toStored
import dev.handset.words.Words
import dev.handset.words.words
import okio.ByteString.Companion.decodeBase64
import okio.IOException
import okio.use

/** Restores one backup that has passed [checkRecords]: the database in one transaction, and then the files. */
internal class Restorer(private val stores: SqlStores, private val book: RuleBook, private val format: Long) {
    private val added = mutableListOf<String>()
    private val kept = mutableListOf<String>()
    private val rules = mutableListOf<String>()
    private val omissions = Omissions()
    private val enterAgain = mutableListOf<Words>()
    private var providers = emptyList<Provider>()

    /** The session that the next events belong to, unless it is passed over. */
    private var current: String? = null

    /** The conversation that is passed over, with the number of the engine's events that it has here. */
    private var passedOver: Pair<String, Long>? = null

    /** What has no transaction waits for the database's. */
    private val afterwards = mutableListOf<BackupRecord>()

    fun restore(all: Sequence<BackupRecord>): Restored {
        val records = all.iterator()
        val badRules = stores.storage.write {
            while (records.hasNext() && afterwards.lastOrNull() !is BackupRecord.Trailing) addRows(records.next())
            book.restore(rules)
        }
        val files = try {
            ShelfRestorer(stores, omissions).use { shelves ->
                (afterwards.asSequence() + records.asSequence()).forEach { addFiles(it, shelves) }
                shelves.finish()
                shelves.fileCount
            }
        } catch (failure: IOException) {
            throw BadInput(
                words(
                    "restore_cut_off",
                    "Some files were not restored: {why}. Restore again for the rest.",
                    "why" to "${failure.message}",
                ),
            )
        }
        return Restored(added, kept, files, badRules, omissions.all, listOf(NEVER_HELD) + enterAgain)
    }

    private fun Database.addRows(record: BackupRecord) {
        when (record) {
            is BackupRecord.Header -> Unit
            is BackupRecord.Preferences -> addSettings(record)
            is BackupRecord.Automation -> rules += record.text
            is BackupRecord.Awaited -> addReminder(record)
            is BackupRecord.Conversation -> addSession(record)
            is BackupRecord.Logged -> addEvent(LogEvent(record.event))
            is BackupRecord.Image -> if (current != null) record.base64.decodeBase64()?.let(stores.engineData::addImage)
            is BackupRecord.Unsent -> if (stores.sessions.find(record.id) == null) addDraft(record.id, record.text)
            is BackupRecord.Granted -> if (record.conversation == null || record.conversation in added) {
                addGrant(record.scope, record.conversation, turn = null, record.givenAt)
            }
            is BackupRecord.AppNotes, is BackupRecord.Memories, is BackupRecord.ServersAndPlugins,
            is BackupRecord.Trailing,
            -> {
                // A backup has one of each, and a crafted one must not fill the memory.
                afterwards.removeAll { it::class == record::class }
                afterwards += record
            }
        }
    }

    private fun Database.addEvent(event: LogEvent) {
        current?.let { id ->
            with(stores.sessions) { insert(id, event) }
            if (format == 1L) adoptGrantByTool(id, event.json)
        }
        val (id, length) = passedOver ?: return
        if ((event.seq ?: -1) < length) return
        omissions.add(
            words(
                "restore_longer",
                "The backup has more of the conversation {id} than is here. To get it, delete this one and restore again.",
                "id" to id,
            ),
        )
        passedOver = null
    }

    private fun addFiles(record: BackupRecord, shelves: ShelfRestorer) {
        when (record) {
            is BackupRecord.AppNotes -> omissions.unlessDamaged(InBackup.AppNotes.wording) {
                val lost = stores.notes.restore(record.notes)
                val noRoom = words("restore_notes_full", "App notes with no room: {count}", "count" to lost)
                if (lost > 0) omissions.add(noRoom)
            }
            is BackupRecord.Memories -> omissions.unlessDamaged(InBackup.Memories.wording) {
                val lost = stores.memories.restore(record.memories)
                val noRoom = words("restore_memories_full", "Memories with no room: {count}", "count" to lost)
                if (lost > 0) omissions.add(noRoom)
            }
            is BackupRecord.ServersAndPlugins -> omissions.unlessDamaged(InBackup.ServersAndPlugins.wording) {
                addExtensions(record)
            }
            is BackupRecord.Entry -> shelves.add(record)
            is BackupRecord.Bytes -> shelves.add(record)
            is BackupRecord.LeftOut ->
                omissions.add(words("restore_lacking", "When the backup was made: {what}", "what" to record.what))
            else -> error("It belongs in the database.")
        }
    }

    /** Another phone may be elsewhere, so it finds out anew which side of a place it is on. */
    private fun addReminder(record: BackupRecord.Awaited) {
        val own = stores.reminders.all().map { it.reminder }
        when {
            record.reminder in own -> Unit
            own.size < Reminders.MAX_REMINDERS ->
                stores.reminders.add(record.reminder, record.progress.copy(watch = Watch()))
            else -> omissions.add(words("restore_reminders_full", "There was no room for some reminders."))
        }
    }

    private fun addSettings(record: BackupRecord.Preferences) {
        val backup = record.settings
        providers = backup.providers
        val before = stores.settings.load()
        val now = stores.settings.update { it.filledFrom(backup) }
        for (name in now.differencesFrom(backup)) {
            omissions.add(keptApart(words("restore_setting", "the setting {name}", "name" to name)))
        }
        if (backup.defaultPermission > now.defaultPermission) {
            enterAgain += words(
                "restore_permission",
                "The default permission was {permission}. A restore never raises it.",
                "permission" to backup.defaultPermission.word,
            )
        }
        for (provider in now.providers.drop(before.providers.size).filterNot { it.isAccount }) {
            val id = "id" to provider.id
            enterAgain += words("restore_provider", "The provider {id}: its key and secret headers, if it had any.", id)
        }
    }

    /** A conversation stays tied to the backup's [providers], since an id may mean another server here. */
    private fun Database.addSession(record: BackupRecord.Conversation): Unit = with(record) {
        val hasParent = parentId == null || (current != null && stores.sessions.find(parentId) != null)
        current = id.takeIf { stores.sessions.find(id) == null && hasParent }
        if (parentId == null) (if (current == null) kept else added) += id
        passedOver = if (current == null && parentId == null) id to stores.sessions.tailOf(id).nextSeq else null
        if (current == null) return
        val model = options.model?.run { copy(address = address ?: providers.find { it.id == provider }?.address) }
        sessionQueries.insertIfNew(id, parentId, createdAt, updatedAt, toStored(options.copy(model = model)))
        addDraft(id, draft)
    }

    private fun addDraft(id: String, text: String) {
        val own = stores.sessions.draft(id)
        if (own.isEmpty()) return stores.sessions.setDraft(id, text)
        if (text.isNotEmpty() &&
            text != own
        ) {
            omissions.add(keptApart(words("restore_draft", "the draft {id}", "id" to id)))
        }
    }

    private fun addExtensions(record: BackupRecord.ServersAndPlugins) {
        val file = installedFile(stores.files, stores.engineFolder)
        val before = file.read()
        val now = before.withRestored(record.servers, record.plugins)
        if (now != before) file.write(now)
        val addresses = now.servers.associate { it.name to it.withoutSecrets().address }
        val packages = now.plugins.map { it.installed }
        record.servers.filter { addresses[it.name] != it.address }.forEach { omissions.add(keptApart(it.name)) }
        record.plugins.filter { it.installed !in packages }.forEach { omissions.add(keptApart(it.name)) }
        for (server in now.servers.drop(before.servers.size)) {
            val named = arrayOf("name" to server.name, "address" to server.address)
            enterAgain += if (server.needsAddingAgain) {
                words(
                    "restore_server_again",
                    "The MCP server {name}: add it again, with any secrets. It was {address}",
                    *named,
                )
            } else {
                words(
                    "restore_server_off",
                    "The MCP server {name}: switch it on if you trust it. It is {address}",
                    *named,
                )
            }
        }
        for (plugin in now.plugins.drop(before.plugins.size)) {
            enterAgain += words(
                "restore_plugin",
                "The plugin {name} {version}: install it again, with its configuration.",
                "name" to plugin.name,
                "version" to plugin.installed.version,
            )
        }
    }

    private companion object {
        val NEVER_HELD =
            words("restore_never_held", "API keys, the sign-in to an account, and the phone's permissions.")
    }
}
