package dev.handset.rules.editing

import dev.handset.rules.Rule
import dev.handset.schema.JsonFile
import kotlinx.serialization.Serializable
import kotlinx.serialization.builtins.ListSerializer
import okio.FileSystem
import okio.Path

/** A [draft] that differs from how it was [opened]. [template] is the key of its title, while only its blanks show. */
@Serializable
data class KeptDraft(
    val draft: RuleDraft,
    val opened: RuleDraft,
    val replaces: ReplacedRule? = null,
    val template: String? = null,
    val source: DraftSource? = null,
)

/** The stored rule that a draft stands for, as that was when it was opened. */
@Serializable
data class ReplacedRule(val id: String, val rule: Rule)

/** The file that a draft came from. [takenName] is the name that it has there, if a stored rule has that too. */
@Serializable
data class DraftSource(val file: String, val takenName: String? = null)

/** The editor's unsaved work, since Android may end the process whenever the person looks something up elsewhere. */
class KeptDrafts(private val files: FileSystem, folder: Path) {
    private val file = JsonFile(files, folder / "rule-drafts.json", ListSerializer(KeptDraft.serializer()), emptyList())

    fun read(): List<KeptDraft> = file.readOrNull().orEmpty()

    fun write(drafts: List<KeptDraft>) = if (drafts.isEmpty()) files.delete(file.path) else file.write(drafts)
}
