package dev.handset.desktop.host

import dev.handset.engine.EngineFailure
import dev.handset.log.StorageFailure
import dev.handset.memory.MemoryBook
import dev.handset.memory.NoteBook
import dev.handset.schema.BadInput
import dev.handset.schema.deleteTree
import dev.handset.session.LooseFiles
import dev.handset.session.SessionStore
import dev.handset.session.Settings
import dev.handset.sim.PhoneFiles
import dev.handset.sim.StoredPhone
import dev.handset.storage.SqlStores
import dev.handset.storage.Storage
import dev.handset.storage.Stores
import dev.handset.storage.folderNameOf
import dev.handset.storage.openStorage
import dev.handset.storage.repair.HomeRepair
import dev.handset.storage.repair.checkNotEmptied
import dev.handset.storage.repair.databaseIn
import okio.FileSystem
import okio.Path
import okio.Path.Companion.toOkioPath
import java.nio.channels.FileChannel
import java.nio.file.Files
import java.nio.file.StandardOpenOption
import java.nio.file.attribute.PosixFilePermissions
import kotlin.time.Clock

/** The folder that holds everything Handset stores. docs/storage.md describes it. */
class Home(val folder: Path) {
    private val databaseFile = databaseIn(folder)
    val engineLog = folder / "logs/engine.log"
    val simulatorFolder = folder / "simulator"
    val mcpPhoneFolder = folder / "mcp-phone"
    val engineRecord = EngineRecord(folder / "engine.pid")

    val notes = NoteBook(FileSystem.SYSTEM, folder / "engine", Clock.System)
    val memories = MemoryBook(FileSystem.SYSTEM, folder / "engine", Clock.System)

    val looseFiles = LooseFiles(
        FileSystem.SYSTEM,
        folder,
        engineLog,
        caches = listOf(simulatorFolder, mcpPhoneFolder).map { StoredPhone.pathIn(it, PhoneFiles.CACHE) },
        workspace = StoredPhone.workspaceIn(simulatorFolder),
        phoneOf = ::phoneFolder,
    )

    val repair = HomeRepair(FileSystem.SYSTEM, folder, Clock.System) { file, migrates ->
        openStorage(file, migrates = migrates)
    }

    /** Throws [StorageFailure] if it had one and has lost it. */
    val hasDatabase: Boolean
        get() {
            checkNotEmptied(FileSystem.SYSTEM, folder)
            return FileSystem.SYSTEM.exists(databaseFile)
        }

    fun phoneFolder(sessionId: String) = folder / "phones" / folderNameOf(sessionId)

    /** As receipts name it. */
    fun nameOfPhone(phone: Path) = if (phone == simulatorFolder) "" else "${phone.relativeTo(folder)}"

    fun phoneNamed(name: String) = if (name.isEmpty()) simulatorFolder else folder / name

    fun openDatabase(): Storage {
        create()
        checkNotEmptied(FileSystem.SYSTEM, folder)
        return openStorage(databaseFile)
    }

    fun stores(open: () -> Storage = ::openDatabase): Stores =
        SqlStores(FileSystem.SYSTEM, folder, Clock.System, workspaces, open)

    fun <T> withSessions(use: (SessionStore) -> T): T = stores().use { use(it.sessions) }

    fun loadSettings(): Settings = if (hasDatabase) stores().use { it.settings.load() } else Settings()

    fun updateSettings(change: (Settings) -> Settings): Settings = stores().use { it.settings.update(change) }

    /** Two engines would corrupt each other's logs. The system drops the lock when its holder ends, however it ends. */
    fun lock(): AutoCloseable {
        create()
        val file = FileChannel.open((folder / "lock").toNioPath(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)
        if (file.tryLock() != null) return file.also { engineRecord.endLeftover() }
        file.close()
        throw StorageFailure("Another Handset process is using $folder. Wait for it to end, or pass another --home.")
    }

    fun create() {
        val path = folder.toNioPath()
        if (Files.isDirectory(path)) return
        if (Files.exists(path)) throw BadInput("$folder is a file, and a home must be a folder.")
        val ownerOnly = PosixFilePermissions.fromString("rwx------")
        Files.createDirectories(path, PosixFilePermissions.asFileAttribute(ownerOnly))
    }

    /** For a home that is about to go: [message] with the end of the engine's log, where it would point to the file. */
    fun quotingLog(message: String): String {
        val pointer = "See $engineLog."
        if (pointer !in message) return message
        val lines = engineLog.toFile().readLines().map { it.trim() }
        val said = lines.filter { it.isNotEmpty() && !it.startsWith("at ") }.joinToString(" ").takeLast(QUOTED_CHARS)
        return message.replace(pointer, if (said.isEmpty()) "It gave no reason." else "It said: $said")
    }

    companion object {
        private const val QUOTED_CHARS = 600

        /** Runs [use] on a home that is deleted afterwards. */
        inline fun <T> temporary(use: (Home) -> T): T {
            val home = Home(Files.createTempDirectory("handset").toOkioPath())
            try {
                return use(home)
            } catch (failure: EngineFailure) {
                throw EngineFailure(home.quotingLog(failure.message), failure.code)
            } finally {
                deleteTree(home.folder)
            }
        }
    }
}
