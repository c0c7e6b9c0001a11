package dev.handset.backup

import dev.handset.log.StorageFailure
import dev.handset.schema.BadInput
import dev.handset.words.Words
import dev.handset.words.inWords
import dev.handset.words.words
import okio.IOException

/** What a backup or a restore passed over, as sentences. Past a screenful they are only counted. */
internal class Omissions {
    private val told = linkedSetOf<Words>()
    private var more = 0

    val all: List<Words>
        get() = told.toList() +
            listOfNotNull(words("backup_more", "And {count} more.", "count" to more).takeIf { more > 0 })

    fun add(sentence: Words) {
        if (told.size < MAX_TOLD) told += sentence else more++
    }

    fun add(what: Any, why: Words) = add(
        words(
            "backup_left_out",
            "Left out: {what}. {why}",
            "what" to what,
            "why" to why,
        ),
    )

    /** Null if [work] meets damage, which is then told. */
    inline fun <T> unlessDamaged(what: Any, work: () -> T): T? = try {
        work()
    } catch (failure: Exception) {
        if (failure !is StorageFailure && failure !is BadInput && failure !is IOException) throw failure
        add(what, failure.inWords())
        null
    }

    private companion object {
        const val MAX_TOLD = 50
    }
}

internal val InBackup.wording: Words
    get() = when (this) {
        InBackup.Settings -> words("backup_part_settings", "the settings")
        InBackup.Rules -> words("backup_part_rules", "the rules")
        InBackup.Reminders -> words("backup_part_reminders", "the reminders")
        InBackup.Conversations -> words("backup_part_conversations", "conversations, with their own files")
        InBackup.Drafts -> words("backup_part_drafts", "drafts")
        InBackup.Grants -> words("backup_part_grants", "the grants")
        InBackup.AppNotes -> words("backup_part_notes", "the app notes")
        InBackup.Memories -> words("backup_part_memories", "the memories")
        InBackup.ServersAndPlugins -> words("backup_part_extensions", "the list of servers and plugins")
        InBackup.Skills -> words("backup_part_skills", "skills")
        InBackup.Workspaces -> words("backup_part_workspace", "the workspace")
    }
