package dev.handset.backup

import dev.handset.extensions.installedFile
import dev.handset.extensions.withoutSecrets
import dev.handset.log.StorageFailure
import dev.handset.projection.PasswordFinder
import dev.handset.projection.Passwords
import dev.handset.projection.tellsOfPassword
import dev.handset.projection.textTypedBy
import dev.handset.projection.without
import dev.handset.rules.StoredRule
import dev.handset.schema.BadInput
import dev.handset.session.SessionInfo
import dev.handset.storage.SqlStores
import dev.handset.storage.imagesNamedIn
import dev.handset.storage.storedJson
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** Writes one backup. Damage costs only the part that it is in, and no typed password gets into it. */
internal class BackupWriter(private val stores: SqlStores, alreadyLost: List<Words>) {
    private val omissions = Omissions().apply { alreadyLost.forEach(::add) }
    private val conversations = ReadableConversations(stores, omissions)
    private val rules by lazy { omissions.unlessDamaged(InBackup.Rules.wording) { stores.rules.rules() }.orEmpty() }

    /** By conversation. */
    private val typed: Map<String, Passwords> by lazy {
        conversations.families.associate { family ->
            val finder = PasswordFinder()
            family.forEach { finder.read(it.id, conversations.eventsOf(it.id, skim = true)) }
            family.first().id to finder.passwords
        }
    }
    private val passwords by lazy {
        Passwords(typed.values.flatMap { it.all } + rules.flatMap { typedBy(it).all }).forOtherTexts
    }
    private val shelves by lazy { ShelfReader(stores.files, passwords.forFiles, omissions) }

    fun writeTo(file: BackupFile): BackedUp {
        refuseNewerDatabase()
        file.write(
            sequence {
                yield(BackupRecord.Header(BACKUP_FORMAT))
                for (part in InBackup.entries) yieldAll(recordsOf(part, file))
                yieldAll(omissions.all.map(BackupRecord::LeftOut))
            },
        )
        return BackedUp(conversations.families.size, shelves.fileCount, omissions.all)
    }

    /** That is no damage, and a backup without all of it would only mislead. */
    private fun refuseNewerDatabase() = try {
        stores.storage.read { }
    } catch (failure: StorageFailure) {
        if (failure.words.key == "storage_newer") throw failure else Unit
    }

    private fun recordsOf(part: InBackup, file: BackupFile): Sequence<BackupRecord> {
        fun whole(read: () -> List<BackupRecord>) = omissions.unlessDamaged(part.wording, read).orEmpty().asSequence()
        return when (part) {
            InBackup.Settings -> whole { listOf(settings()) }
            InBackup.Rules -> rules.asSequence().map(::recordOf)

            InBackup.Reminders -> whole {
                stores.reminders.all().map { (_, reminder, progress) ->
                    BackupRecord.Awaited(reminder.copy(text = passwords.strike(reminder.text)), progress)
                }
            }
            InBackup.Conversations -> conversations.families.asSequence().flatMap { family ->
                val struck = passwords + typed.getValue(family.first().id)
                family.asSequence().flatMap { recordsOf(it, struck) }
            }
            InBackup.Drafts -> whole {
                stores.sessions.unsent().map { BackupRecord.Unsent(it, draftOf(it, passwords)) }
            }
            InBackup.Grants -> whole {
                stores.grants.all().filter { it.turn == null }
                    .map { BackupRecord.Granted(it.scope, it.conversation, it.givenAt.toEpochMilliseconds()) }
            }
            InBackup.AppNotes -> whole {
                listOf(BackupRecord.AppNotes(stores.notes.all().map { it.copy(text = passwords.strike(it.text)) }))
            }
            InBackup.Memories -> whole {
                listOf(BackupRecord.Memories(stores.memories.all().map { it.copy(text = passwords.strike(it.text)) }))
            }
            InBackup.ServersAndPlugins -> whole {
                val installed = installedFile(stores.files, stores.engineFolder).read()
                listOf(BackupRecord.ServersAndPlugins(installed.servers.map { it.withoutSecrets() }, installed.plugins))
            }
            InBackup.Skills -> filesOn(listOf(Shelf.Skills, Shelf.SkillsOff).map { it to null }, file)
            InBackup.Workspaces -> {
                val shared = listOf(Shelf.Workspace, Shelf.TasksWorkspace).map { it to null }
                filesOn(shared + conversations.families.map { Shelf.ConversationWorkspace to it.first().id }, file)
            }
        }
    }

    private fun filesOn(places: List<Pair<Shelf, String?>>, file: BackupFile) =
        places.asSequence().flatMap { (shelf, conversation) ->
            val folder = stores.folderOf(shelf, conversation) ?: return@flatMap emptySequence()
            shelves.recordsOf(folder, BackupRecord.Entry(shelf, conversation, emptyList())) {
                it.name.startsWith(file.stagedPrefix)
            }
        }

    private fun settings(): BackupRecord {
        val settings = stores.settings.load()
        val modes = settings.modes.map { it.copy(prompt = it.prompt?.let(passwords.forFiles::strike)) }
        return BackupRecord.Preferences(settings.copy(modes = modes))
    }

    private fun recordsOf(session: SessionInfo, struck: Passwords): Sequence<BackupRecord> = sequence {
        val id = session.id
        val (created, updated) = listOf(session.createdAt, session.updatedAt).map { it.toEpochMilliseconds() }
        yield(BackupRecord.Conversation(id, session.parentId, created, updated, session.options, draftOf(id, struck)))
        val images = mutableSetOf<String>()
        for (event in conversations.eventsOf(id).without(struck)) {
            images += imagesNamedIn("${event.json}")
            yield(BackupRecord.Logged(event.json))
        }
        for (hash in images) {
            val image = words("backup_image", "an image of the conversation {id}", "id" to id)
            omissions.unlessDamaged(image) { stores.engineData.readImage(hash) ?: throw BadInput(GONE) }
                ?.let { yield(BackupRecord.Image(it.base64())) }
        }
    }

    private fun draftOf(id: String, struck: Passwords) =
        struck.strike(omissions.unlessDamaged(InBackup.Drafts.wording) { stores.sessions.draft(id) }.orEmpty())

    /** One that has lost a password is switched off, or it would type the mark. */
    private fun recordOf(stored: StoredRule): BackupRecord {
        val struck = passwords + typedBy(stored)
        if (stored.damage != null) return BackupRecord.Automation(JsonPrimitive(struck.strike(stored.damage.text)))
        val rule = stored.encodedBy(storedJson)
        val doing = JsonObject(rule.filterKeys { it == "action" || it == "pinned" })
        val clean = struck.strike(doing).takeIf { it != doing } ?: return BackupRecord.Automation(rule)
        omissions.add(
            words(
                "backup_rule_password",
                "Left out: a password in rule {id}, which is switched off.",
                "id" to stored.id,
            ),
        )
        return BackupRecord.Automation(JsonObject(rule + clean + ("enabled" to JsonPrimitive(false))))
    }

    /** Only a run shows what kind of field a fixed step types into. */
    private fun typedBy(stored: StoredRule): Passwords {
        val runs = omissions.unlessDamaged(words("backup_runs", "the search for passwords in the rules' runs")) {
            stores.rules.runs(stored.id, Int.MAX_VALUE)
        }
        val steps = runs.orEmpty().flatMap { it.steps }.filter { tellsOfPassword(it.result) }
        return Passwords(steps.mapNotNull { textTypedBy(it.tool, it.args) })
    }
}

private val GONE = words("backup_gone", "Its file is gone.")
