package dev.handset.sim.files

import dev.handset.capability.ErrorCode
import dev.handset.device.StoragePort
import dev.handset.sim.PhoneFiles
import dev.handset.sim.PhoneState
import dev.handset.sim.PhoneTest
import dev.handset.sim.SimPhone
import dev.handset.sim.SimStorage
import dev.handset.tools.files.fileTools
import okio.Path.Companion.toPath
import java.io.File
import java.nio.file.Files
import kotlin.test.BeforeTest
import kotlin.test.assertContains
import kotlin.test.assertFalse

const val HOME = PhoneFiles.AGENT_HOME

/** The file tools on a phone whose disk the test reaches directly. */
abstract class FilesTest : PhoneTest() {
    protected lateinit var storage: StoragePort

    protected open fun portOf(phone: SimPhone): StoragePort = SimStorage(phone)

    override fun toolsOf(phone: SimPhone) =
        fileTools(portOf(phone).also { storage = it }, phone.clock, phone.pictures, phone.downloads)

    @BeforeTest
    fun startPhone() = given(PhoneState(now = "2027-01-11T08:00:00Z", zone = "UTC"))

    protected fun real(path: String) = File("${phone.files.root}$path")

    protected fun put(path: String, bytes: ByteArray) = real(path).apply { parentFile.mkdirs() }.writeBytes(bytes)

    protected fun put(path: String, text: String = "x") = put(path, text.toByteArray())

    protected fun link(path: String, target: String) {
        Files.createSymbolicLink(real(path).toPath(), File(target).toPath())
    }

    /** Everything on the phone, the trash's content included, with each file's text. */
    protected fun everything(): Map<String, String?> = Files.walk(real("/").toPath()).use { all ->
        all.toList().map { it.toFile() }.filterNot { it.name.endsWith("trash") }
            .associate { it.path to if (it.isFile) it.readText() else null }
    }

    protected fun at(path: String) = """{"path": "$path"}"""

    /** What `file_read` gives after its heading. */
    protected fun content(path: String) = text("file_read", at(path)).substringAfter('\n')

    protected fun contentOf(name: String, bytes: ByteArray) =
        put("/sdcard/$name", bytes).let { content("/sdcard/$name") }

    protected fun fails(why: String, tool: String, args: String, code: ErrorCode = ErrorCode.Failed) {
        val message = failure(code, tool, args)
        assertContains(message, why)
        assertFalse(folder.name in message, message)
    }

    protected fun refuses(why: String, tool: String, args: String) = fails(why, tool, args, ErrorCode.NotAuthorized)

    protected fun rejects(why: String, tool: String, args: String) = fails(why, tool, args, ErrorCode.InvalidArgs)

    protected fun unreadable(why: String, name: String, bytes: ByteArray) {
        put("/sdcard/$name", bytes)
        fails(why, "file_read", at("/sdcard/$name"))
    }
}

/** Changes a four-byte field of the last entry in a zip's index. */
fun ByteArray.withIndexField(offset: Int, value: Int): ByteArray = copyOf().also { zip ->
    val entry = String(zip, Charsets.ISO_8859_1).lastIndexOf("PK\u0001\u0002")
    for (byte in 0..3) zip[entry + offset + byte] = (value shr 8 * byte).toByte()
}

const val ZIP_MAKER = 4
const val ZIP_FLAGS = 8
const val ZIP_CHECKSUM = 16
const val ZIP_SIZE = 24
const val ZIP_MODE = 38
