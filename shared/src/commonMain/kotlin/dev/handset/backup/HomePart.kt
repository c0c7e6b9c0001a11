package dev.handset.backup

/**
 * Something that a home holds, in its [tables] or at its [paths]. A path is from the home, and covers all below it.
 * A test fails for a table, a file or a folder that no part has.
 */
sealed interface HomePart {
    val tables: List<String>
    val paths: List<String>

    companion object {
        val ALL: List<HomePart> = InBackup.entries + NotInBackup.entries
    }
}

/** [BackupWriter] writes each of these, in this order, which has the files last. */
enum class InBackup(override val tables: List<String> = emptyList(), override val paths: List<String> = emptyList()) :
    HomePart {
    Settings(tables = listOf("setting")),
    Rules(tables = listOf("rule")),
    Reminders(tables = listOf("kept_reminder")),
    Conversations(listOf("session", "event", "image"), listOf("handset.db", "payloads", "engine/attachments")),
    Drafts(tables = listOf("draft")),
    Grants(tables = listOf("given_grant")),
    AppNotes(paths = listOf("engine/app-notes.json")),
    Memories(paths = listOf("engine/memories.json")),
    ServersAndPlugins(paths = listOf("engine/extensions.json")),
    Skills(paths = listOf("engine/skills", "engine/skills-off")),

    /** Of a simulated phone, only its workspace. The rest stands for a real phone's own data. */
    Workspaces(paths = listOf("simulator", "mcp-phone", "phones")),
}

enum class NotInBackup(
    val why: String,
    override val tables: List<String> = emptyList(),
    override val paths: List<String> = emptyList(),
) : HomePart {
    Derived("It is made again from the events.", listOf("checkpoint", "search"), listOf("engine/sessions")),
    Outbox("A held call lasts a day, and must not be allowed on two phones.", tables = listOf("held_call")),
    History("It is the record of what this phone ran and spent.", listOf("rule_run"), listOf("engine/budget")),
    Notifications("Other people wrote them, and they last only a week.", tables = listOf("past_notification")),
    Receipts("They name this phone's own things, which no undo may look for on another.", listOf("activity")),
    RuleDrafts("They name this phone's rules by their ids.", paths = listOf("engine/rule-drafts.json")),
    FileMarks("A file without marks only makes Handset ask more.", paths = listOf("engine/file-marks.json")),
    Packages(
        "It is code, and a plugin's configuration may hold a key.",
        paths = listOf("engine/packages", "engine/mcp"),
    ),
    OcrModels("They can be installed again.", paths = listOf("ocr")),
    Keys("A backup must be safe to carry.", paths = listOf("keys")),
    Logs("They are about this installation.", paths = listOf("logs")),
    Damaged("A repair has taken what could be read of it.", paths = listOf("damaged")),
    Working(
        "It means nothing once Handset has ended.",
        paths = listOf("lock", "reserve", "engine.pid", "bundles", "authorities.pem", "phone", "repair-wanted") +
            listOf("engine/skills-new", "engine/skills-download", "engine/skills-restored"),
    ),
}
