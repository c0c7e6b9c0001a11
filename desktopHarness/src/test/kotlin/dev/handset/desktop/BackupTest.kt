package dev.handset.desktop

import dev.handset.backup.HomePart
import dev.handset.backup.InBackup
import dev.handset.backup.NotInBackup
import dev.handset.capability.Group
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.workspaces
import dev.handset.desktop.scripted.ModelReply
import dev.handset.desktop.window.chosenFiles
import dev.handset.engine.ToolCategory
import dev.handset.memory.MemorySettings
import dev.handset.money.Budget
import dev.handset.money.Currency
import dev.handset.policy.Topic
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.provider.Vendor
import dev.handset.reminders.Reminder
import dev.handset.reminders.ReminderProgress
import dev.handset.rules.triggers.Slot
import dev.handset.schema.at
import dev.handset.schema.listAt
import dev.handset.schema.textAt
import dev.handset.session.Mode
import dev.handset.session.Settings
import kotlinx.serialization.descriptors.elementNames
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.jsonObject
import okio.Path.Companion.toOkioPath
import java.awt.image.BufferedImage
import java.io.File
import java.io.RandomAccessFile
import java.sql.Connection
import java.sql.DriverManager
import javax.imageio.ImageIO
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue
import kotlin.time.Instant

class BackupTest : ProductTest() {
    private val stored get() = Home(home.toOkioPath())
    private val copy get() = folder.resolve("copy")

    private val everySetting = Settings(
        providers = listOf(Provider("local", Vendor.Custom, "http://127.0.0.1:9/v1", unconfirmed = true)),
        defaultModel = ModelChoice("local", "m"),
        modes = listOf(Mode("brief", "Brief", "Be brief.")),
        budget = Budget(dailyTokenLimit = 7_000_000),
        currency = Currency("EUR"),
        rates = mapOf(Currency("EUR") to 0.9),
        disabledGroups = setOf(Group.Apps),
        disabledTools = setOf(ToolCategory.Web),
        offLimits = setOf("com.example.bank"),
        notificationHistory = true,
        defaultPermission = Mode.Permission.ReadOnly,
        allowedFetchHosts = listOf("127.0.0.1"),
        modelTitles = true,
        maxRetries = 1,
        memory = MemorySettings(enabled = false),
        searchServer = "http://127.0.0.1:9",
    )

    private fun put(file: File, text: String) = file.apply { parentFile.mkdirs() }.writeText(text)

    private fun <T> inDatabase(of: File, use: Connection.() -> T) =
        DriverManager.getConnection("jdbc:sqlite:${of.resolve("handset.db")}").use(use)

    private fun Connection.rows(query: String) = createStatement().executeQuery(query).run {
        generateSequence { takeIf { next() }?.run { (1..metaData.columnCount).map(::getString) } }.toList()
    }

    private fun fillEverything() {
        ImageIO.write(BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", folder.resolve("a.png"))
        val calls = listOf(
            ModelReply.CallTool("app_note", """{"app":"Shop","kind":"fact","text":"Orders are under the menu"}"""),
            ModelReply.CallTool("memory_save", """{"text":"I am vegetarian"}"""),
            ModelReply.CallTool("write", """{"file_path":"plan.md","content":"A plan"}"""),
            ModelReply.CallTool("subagent", """{"description":"Ask","prompt":"child"}"""),
        )
        val model = model {
            calls.getOrNull(it.results.size).takeIf { _ -> "child" !in it.prompts }
                ?: ModelReply.Say("Done.")
        }
        val run = model.run(
            "--session",
            "s",
            "--permission",
            "full",
            "--images",
            "--image",
            "a.png",
            prompt = "long ".repeat(4000),
        )
        assertEquals(List(calls.size) { "true" }, run.json.listAt("toolCalls").map { it.textAt("ok") }, run.out)
        for (name in listOf("on", "off")) {
            put(folder.resolve("$name/SKILL.md"), "---\nname: $name-skill\ndescription: A skill\n---\nDo it.")
            put(folder.resolve("$name/more/data.txt"), name)
            assertEquals(0, handset("skills", "add", "./$name").status)
        }
        handset("skills", "off", "off-skill")
        assertEquals(0, handset("rules", "add", "${projectRoot.resolve("examples/rules/low-battery.yaml")}").status)
        val about = """{"name":"p","version":"1.0.0","description":"","packages":1,"warnings":[]}"""
        put(
            home.resolve("engine/extensions.json"),
            """{"servers":[{"id":"a","name":"web","url":"http://127.0.0.1:9/mcp"},
                {"id":"b","name":"tool","command":"npx","args":["t","--api-key","sk-in-args"],"program":"t.js"}],
                "plugins":[{"id":"c","installed":$about,"tools":[]}]}""",
        )
        stored.workspaces.main.toFile().run {
            resolve("attachments/empty").mkdirs()
            resolve("attachments/照片.bin").writeBytes(Random(1).nextBytes(600_000))
        }
        put(checkNotNull(stored.workspaces.ofTasks).toFile().resolve("task.txt"), "")
        stored.stores().use { stores ->
            stores.settings.update { everySetting }
            stores.reminders.add(Reminder("Bins", Slot("2099-01-01T09:00")), ReminderProgress())
            stores.sessions.setDraft("s", "Half a")
            stores.sessions.setDraft("unsent", "thought")
            for (conversation in listOf(null, "s")) {
                val topic = if (conversation == null) Topic.Sound else Topic.Alarms
                stores.grants.add(setOf(topic.scope), conversation, turn = null, Instant.fromEpochMilliseconds(5))
            }
        }
    }

    /** All that [part] is in the home [at], in a form that can be compared. */
    private fun contentOf(part: InBackup, at: File): List<Any?> {
        fun files(vararg folders: File) = folders.flatMap { root ->
            root.walk().drop(1).map {
                "${it.relativeTo(at)}" to it.takeIf(File::isFile)?.readBytes()?.contentHashCode()
            }
        }.sortedBy { it.first }

        fun table(name: String) = inDatabase(at) { rows("SELECT * FROM $name") }.sortedBy { "$it" }
        val there = Home(at.toOkioPath())
        return when (part) {
            InBackup.Settings -> listOf(there.loadSettings())
            InBackup.Rules, InBackup.Drafts -> part.tables.flatMap(::table)
            InBackup.Reminders -> table("kept_reminder")
            InBackup.Grants -> table("given_grant").map { it.drop(1) }
            InBackup.Conversations -> table("session") + table("image") +
                files(at.resolve("engine/attachments/v1/objects")) +
                there.withSessions { store -> store.familyOf("s").map { store.read(it).toList() } }
            InBackup.AppNotes -> there.notes.all()
            InBackup.Memories -> there.memories.all()
            InBackup.ServersAndPlugins -> listOf("servers", "plugins").flatMap { kind ->
                handset(kind, "--json", "--home", "$at").json.let { it.at(kind) ?: it }.listAt().map {
                    it.textAt("name")
                        ?: it.textAt("installed", "name")
                }
            }
            InBackup.Skills -> files(*part.paths.map(at::resolve).toTypedArray())
            InBackup.Workspaces -> with(there.workspaces) {
                files(*listOfNotNull(main, ofTasks, ofConversation("s")).map { it.toFile() }.toTypedArray())
            }
        }
    }

    private fun isListed(path: String) =
        HomePart.ALL.flatMap { it.paths }.any { "${path.replace(".db-", ".db/")}/".startsWith("$it/") }

    @Test
    fun everyKindOfDataComesBackInAnEmptyHome() {
        val chosen = Json.encodeToJsonElement(Settings.serializer(), everySetting).jsonObject.keys
        assertEquals(
            Settings.serializer().descriptor.elementNames.toSet(),
            chosen,
            "Give the new setting a value above.",
        )
        fillEverything()
        val tables = inDatabase(home) {
            rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        }.map { it.single() }
        assertEquals(
            HomePart.ALL.flatMap { it.tables }.toSet(),
            tables.filterNot { it.startsWith("sqlite_") || it.startsWith("search_") }.toSet(),
            "Put each table in InBackup or NotInBackup.",
        )
        assertEquals(
            emptyList(),
            home.walk().filter {
                it.isFile
            }.map { "${it.relativeTo(home)}" }.filterNot(::isListed).toList(),
        )

        assertEquals(emptyList(), handset("backup", "b", "--json").json.listAt("leftOut"))
        assertFalse("sk-in-args" in unpackedBackup(folder.resolve("b")))
        val told = handset("restore", "b", "--home", "$copy").out
        for (part in InBackup.entries) {
            assertTrue(contentOf(part, home).isNotEmpty(), "Fill $part above.")
            assertEquals(contentOf(part, home), contentOf(part, copy), "$part")
        }
        val toDo =
            listOf("API keys", "The provider local", "web: switch it on", "tool: add it again", "The plugin p 1.0.0")
        toDo.forEach { assertContains(told, it) }
        assertContains(handset("plugins", "on", "p", "--home", "$copy").complaint(2), "Install it again")
        assertContains(handset("servers", "on", "tool", "--home", "$copy").complaint(2), "Add it again")

        val there = Home(copy.toOkioPath())
        there.updateSettings { it.copy(maxRetries = 4) }
        val plan = checkNotNull(there.workspaces.ofConversation("s")).toFile().resolve("plan.md").apply {
            writeText("Mine")
        }
        val before = InBackup.entries.map { contentOf(it, copy) }
        val apart = handset("restore", "b", "--json", "--home", "$copy").json.listAt("notRestored")
        assertEquals(listOf("the setting maxRetries", "$plan"), apart.map { it.textAt()?.substringAfter("differs: ") })
        assertEquals(before, InBackup.entries.map { contentOf(it, copy) })
    }

    @Test
    fun everyPlaceThatTheCodeNamesInAHomeIsListed() {
        val sources = listOf("shared/src", "desktopHarness/src/main", "androidApp/src/main", "engine-js/src")
            .flatMap { projectRoot.resolve(it).walk().filter { file -> file.isFile && "Test/" !in file.path } }
        val named = sources.flatMap { file ->
            val patterns = when {
                file.extension == "ts" -> listOf("engine/" to """join\(home, '([\w.-]+)'""")
                file.extension != "kt" -> emptyList()
                else -> listOfNotNull(
                    "" to """(?:\bhome|home\.folder|noBackupFilesDir\.toOkioPath\(\)) / "([\w./-]+)"""",
                    ("" to """\bfolder / "([\w./-]+)"""").takeIf { file.name == "Home.kt" },
                    "engine/" to """(?:dataFolder|engineFolder) / "([\w./-]+)"""",
                    ("engine/" to """\bfolder / "([\w./-]+)"""").takeIf {
                        file.parentFile.name in
                            setOf("extensions", "memory")
                    },
                )
            }
            patterns.flatMap { (above, pattern) ->
                Regex(pattern).findAll(file.readText()).map {
                    above +
                        it.groupValues[1]
                }
            }
        }.toSet() - "engine"
        assertTrue(
            named.containsAll(setOf("payloads", "keys", "engine/budget", "engine/app-notes.json", "simulator")),
            "$named",
        )
        assertEquals(emptyList(), named.filterNot(::isListed), "Put each in InBackup or NotInBackup.")
        assertTrue(NotInBackup.entries.all { it.why.isNotBlank() })
    }

    @Test
    fun damageCostsOnlyThePartThatItIsIn() {
        val model = model { ModelReply.Say("Heard ${it.prompts.joinToString { prompt -> prompt.take(4) }}") }
        model.run("--session", "hurt", prompt = "one")
        model.run("--session", "hurt", prompt = "long ".repeat(4000))
        model.run("--session", "hurt", prompt = "end")
        model.run("--session", "whole", prompt = "two")
        stored.updateSettings { it.copy(maxRetries = 1) }
        val page = inDatabase(home) {
            createStatement().execute("UPDATE setting SET json = substr(json, 1, 20)")
            createStatement().execute("PRAGMA wal_checkpoint(TRUNCATE)")
            rows(
                "SELECT pageno FROM dbstat WHERE name = 'event' AND pagetype = 'leaf' ORDER BY path",
            )[1].single().toLong()
        }
        RandomAccessFile(home.resolve("handset.db"), "rw").use {
            it.seek((page - 1) * 4096)
            it.write(ByteArray(4096))
        }
        home.resolve("payloads").walk().first { it.isFile && "long long" in it.readText() }.writeText("{")
        put(home.resolve("engine/app-notes.json"), "{")

        val written = handset("backup", "b", env = mapOf("HANDSET_NODE" to "$folder/no-node"))
        assertEquals(0, written.status, written.err)
        val losses = listOf("the settings", "the damaged parts of the conversation hurt", "the app notes")
        losses.forEach { assertContains(written.out, "Left out: $it") }
        assertContains(
            handset("restore", "b", "--home", "$copy").out,
            "When the backup was made: Left out: the settings",
        )
        assertContains(handset("sessions", "show", "hurt", "--home", "$copy").out, "Heard one, long, end")
        assertEquals(
            "Heard two, more",
            model.run("--session", "whole", "--home", "$copy", prompt = "more").json.textAt("text"),
        )
        val hurt = model.run("--session", "hurt", "--home", "$copy", prompt = "more")
        assertEquals(0, hurt.status, hurt.out)
    }

    @Test
    fun thePassphraseComesFromTheEnvironmentOrAFile() {
        stored.updateSettings { it.copy(maxRetries = 1) }
        assertContains(handset("backup", "b", "--encrypt").complaint(2), "set HANDSET_BACKUP_PASSPHRASE")
        assertContains(handset("backup", "no/b").complaint(2), "Its folder does not exist")
        assertContains(handset("backup", "b", env = mapOf("HANDSET_BACKUP_PASSPHRASE" to "a horse")).out, "encrypted")
        assertContains(handset("restore", "b", "--home", "$copy").complaint(2), "b is encrypted")
        handset("restore", "b", "--home", "$copy", "--passphrase-file", file("phrase", "a horse\r\n"))
        assertEquals(1, Home(copy.toOkioPath()).loadSettings().maxRetries)
    }

    @Test
    fun aTypedNameCountsInAFileDialogWhateverItsListHasSelected() {
        fun chosen(name: String?, vararg listed: String) =
            chosenFiles(listed.map { File("/d/$it") }, "/d/", name).map { "$it" }
        assertEquals(listOf("/d/new"), chosen("new"))
        assertEquals(listOf("/d/new"), chosen("new", "older"))
        assertEquals(listOf("/d/a", "/d/b"), chosen("a", "a", "b"))
        assertEquals(emptyList(), chosen(null, "a"))
    }
}
