package dev.handset.backup

import dev.handset.extensions.Plugin
import dev.handset.extensions.Server
import dev.handset.memory.Memory
import dev.handset.memory.Note
import dev.handset.policy.Scope
import dev.handset.reminders.Reminder
import dev.handset.reminders.ReminderProgress
import dev.handset.session.SessionOptions
import dev.handset.session.Settings
import dev.handset.words.Words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonClassDiscriminator
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

internal const val BACKUP_FORMAT = 2

/** One line of a backup. A conversation's events follow it, and then its subagents. */
@Serializable
@JsonClassDiscriminator("kind")
internal sealed interface BackupRecord {
    @Serializable
    @SerialName("handset-backup")
    data class Header(val format: Int) : BackupRecord

    @Serializable
    @SerialName("settings")
    data class Preferences(val settings: Settings) : BackupRecord

    /** [rule] is read apart from the file, which a bad one must not spoil. A damaged one is its stored text. */
    @Serializable
    @SerialName("rule")
    data class Automation(val rule: JsonElement) : BackupRecord {
        val text: String get() = if (rule is JsonPrimitive) rule.content else "$rule"
    }

    @Serializable
    @SerialName("reminder")
    data class Awaited(val reminder: Reminder, val progress: ReminderProgress) : BackupRecord

    @Serializable
    @SerialName("session")
    data class Conversation(
        val id: String,
        val parentId: String?,
        val createdAt: Long,
        val updatedAt: Long,
        val options: SessionOptions,
        val draft: String,
    ) : BackupRecord

    @Serializable
    @SerialName("event")
    data class Logged(val event: JsonObject) : BackupRecord

    /** The draft of a conversation that has no message yet. */
    @Serializable
    @SerialName("draft")
    data class Unsent(val id: String, val text: String) : BackupRecord

    /** With no [conversation], it is for always. */
    @Serializable
    @SerialName("grant")
    data class Granted(val scope: Scope, val conversation: String?, val givenAt: Long) : BackupRecord

    @Serializable
    @SerialName("image")
    data class Image(val base64: String) : BackupRecord

    @Serializable
    @SerialName("notes")
    data class AppNotes(val notes: List<Note>) : BackupRecord

    @Serializable
    @SerialName("memories")
    data class Memories(val memories: List<Memory>) : BackupRecord

    @Serializable
    @SerialName("extensions")
    data class ServersAndPlugins(val servers: List<Server>, val plugins: List<Plugin>) : BackupRecord

    /** These end a backup, so that the database is not held while they are restored. */
    @Serializable
    sealed interface Trailing : BackupRecord

    /** A file's [Bytes] follow it. [path] is its names from the [shelf] down. */
    @Serializable
    @SerialName("file")
    data class Entry(
        val shelf: Shelf,
        val conversation: String? = null,
        val path: List<String>,
        val isFolder: Boolean = false,
    ) : Trailing

    @Serializable
    @SerialName("bytes")
    data class Bytes(val base64: String) : Trailing

    /** What the backup lacks, for whoever restores it. */
    @Serializable
    @SerialName("left-out")
    data class LeftOut(val what: Words) : Trailing
}

/** A folder of the user's files, by what it is for, since it lies elsewhere on each platform. */
@Serializable
internal enum class Shelf {
    @SerialName("skills")
    Skills,

    @SerialName("skills-off")
    SkillsOff,

    @SerialName("workspace")
    Workspace,

    @SerialName("tasks-workspace")
    TasksWorkspace,

    @SerialName("conversation-workspace")
    ConversationWorkspace,
}
