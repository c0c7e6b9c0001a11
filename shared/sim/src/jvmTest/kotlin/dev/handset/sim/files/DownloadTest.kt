package dev.handset.sim.files

import dev.handset.capability.Group
import dev.handset.capability.Hub
import dev.handset.contracts.DownloadContract
import dev.handset.device.DownloadPort
import dev.handset.device.Served
import dev.handset.device.StoragePort
import dev.handset.policy.Preset
import dev.handset.policy.Scope
import dev.handset.sim.DirectCaller
import dev.handset.sim.PhoneFiles
import dev.handset.sim.PhoneState
import dev.handset.sim.SimPhone
import dev.handset.sim.browser.SimDownload
import dev.handset.sim.browser.SimPage
import dev.handset.sim.callerOf
import dev.handset.tools.files.fileTools
import kotlinx.coroutines.awaitCancellation
import okio.Buffer
import okio.FileSystem
import okio.IOException
import okio.Path.Companion.toOkioPath
import okio.Source
import okio.blackholeSink
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

private const val SITE = "https://files.example"

private val PAGES = mapOf(
    "$SITE/list" to SimPage(file = SimDownload("茶,1", name = "list.csv", type = "text/csv")),
    "$SITE/old" to SimPage(redirect = "/list"),
    "$SITE/loop" to SimPage(redirect = "loop"),
    "$SITE/inside" to SimPage(redirect = "http://router.example/list"),
    "$SITE/local" to SimPage(redirect = "file:///sdcard/a"),
    "$SITE/members" to SimPage(html = "Log in", status = 403),
    "$SITE/a.pdf" to SimPage(html = "Log in"),
    "http://router.example/list" to SimPage(file = SimDownload("secret")),
)

class SimDownloadsTest : DownloadContract() {
    @TempDir
    lateinit var folder: File
    private val phone by lazy {
        SimPhone(PhoneState(pages = PAGES), PhoneFiles(FileSystem.SYSTEM, folder.toOkioPath()))
    }
    override val downloads get() = phone.downloads
    override val site = SITE

    override fun closeSite() = phone.change { copy(pages = emptyMap()) }
}

class DownloadTest : FilesTest() {
    private fun online(preset: Preset = Preset.FullAccess) =
        given(PhoneState(pages = PAGES, hosts = mapOf("router.example" to listOf("192.168.1.1"))), preset)

    private fun answering(answer: suspend () -> Served) {
        val web = object : DownloadPort by phone.downloads {
            override suspend fun <T> get(url: String, addresses: List<String>, read: (Served) -> T) = read(answer())
        }
        caller = callerOf(phone, fileTools(storage, phone.clock, phone.pictures, web))
    }

    private fun from(path: String, more: String = "") = """{"url": "$SITE/$path"$more}"""

    private fun leavesNothing(why: String, args: String) {
        val before = everything()
        fails(why, "file_download", args)
        assertEquals(before, everything())
    }

    @Test
    fun aFileLandsInDownloadUnderOneCardAndReplacesNothing() {
        online(Preset.Ask)
        assertContains(text("file_download", from("old")), "Downloaded \"/sdcard/Download/list.csv\" (5 bytes).")
        assertEquals("茶,1", real("/sdcard/Download/list.csv").readText())
        assertContains(text("file_download", from("list", """, "overwrite": true""")), "Download/list (1).csv")
        assertEquals(setOf(Scope.folder("/sdcard/Download")), caller.asked.single().scopes)
        assertContains(text("file_download", from("list", """, "to": "/sdcard/New/"""")), "/sdcard/New/list.csv")
        assertContains(text("file_download", from("a.pdf")), "The server sent a web page")
    }

    @Test
    fun aNamedFileIsReplacedOnlyIfAsked() {
        online()
        put("/sdcard/mine.csv", "mine")
        val onto = """, "to": "/sdcard/mine.csv""""
        leavesNothing("already exists", from("list", onto))
        leavesNothing("HTTP 404", from("none", """$onto, "overwrite": true"""))
        assertContains(text("file_download", from("list", """$onto, "overwrite": true""")), "is in the trash")
        assertEquals("茶,1", real("/sdcard/mine.csv").readText())
        assertContains(everything().values, "mine")
    }

    @Test
    fun aFileThatAppearsMeanwhileIsKept() {
        answering { Served(200, Buffer().writeUtf8("theirs")).also { put("/sdcard/a.txt", "mine") } }
        fails("already exists", "file_download", from("a", """, "to": "/sdcard/a.txt", "overwrite": true"""))
        assertEquals("mine", real("/sdcard/a.txt").readText())
    }

    @Test
    fun theRuleForAddressesHoldsAtEachHop() {
        online()
        rejects("not on the public internet", "file_download", """{"url": "http://nas.local/a"}""")
        rejects("not http or https", "file_download", """{"url": "ftp://files.example/a"}""")
        leavesNothing("not on the public internet", """{"url": "http://router.example/list"}""")
        leavesNothing("\"http://router.example/list\" is not on the public internet", from("inside"))
        leavesNothing("not http or https", from("local"))
        leavesNothing("redirects over 5 times", from("loop"))
        leavesNothing("may want a login", from("members"))
        leavesNothing("not among the pages of this simulated phone", """{"url": "other.example/a"}""")
    }

    @Test
    fun aDownloadThatIsCutOffTooLargeOrTooSlowLeavesNothing() {
        val start = Buffer().writeUtf8("half")
        val cutOff = object : Source by start {
            override fun read(sink: Buffer, byteCount: Long) =
                if (start.exhausted()) throw IOException("unexpected end") else start.read(sink, byteCount)
        }
        answering { Served(200, cutOff) }
        leavesNothing("unexpected end", from("a"))
        answering { Served(200, Buffer(), size = 500_000_001) }
        leavesNothing("over 500 MB", from("a"))
        answering { Served(206, Buffer().writeUtf8("part")) }
        leavesNothing("HTTP 206", from("a"))
        answering { awaitCancellation() }
        leavesNothing("took over 4 minutes", from("a"))
    }

    @Test
    fun aBodyWithNoEndIsStoppedAtTheLimit() {
        storage = object : StoragePort by phone.storage {
            override fun create(path: String) = blackholeSink()
        }
        val piece = Buffer().write(ByteArray(50_000))
        var sent = 0L
        val endless = object : Source by piece {
            override fun read(sink: Buffer, byteCount: Long) = piece.copyTo(sink).size.also { sent += it }
        }
        answering { Served(200, endless) }
        leavesNothing("over 500 MB", from("a"))
        assertEquals(500_050_000, sent)
    }

    @Test
    fun aServersNameIsMadeSafe() {
        fun nameOf(disposition: String?, path: String = "get", type: String? = null): String {
            answering { Served(200, Buffer(), type = type, disposition = disposition) }
            text("file_download", from(path, """, "to": "/sdcard/In/""""))
            return real("/sdcard/In").listFiles()!!.single().apply { delete() }.name
        }
        val names = mapOf(
            "attachment; filename=\"../../DCIM/a;b.jpg\"" to "a;b.jpg",
            "attachment; filename*=UTF-8''..%5C..%5C.nomedia" to "nomedia",
            "attachment; filename=a.txt; FILENAME*=utf-8'zh'%E8%8C%B6.txt" to "茶.txt",
            "attachment; filename*=UTF-8''a%E2%80%AEfdp.apk" to "a_fdp.apk",
            "attachment; filename*=UTF-8''a%0A%3Cb%3E%00.txt.%20" to "a__b__.txt",
            "attachment; filename=\"100% tea, green.txt\"" to "100% tea, green.txt",
            "attachment; filename=\"..\"" to "get",
            "attachment; filename=\"${"茶".repeat(300)}.tar.gz\"" to "${"茶".repeat(66)}.tar.gz",
        )
        assertEquals(names, names.mapValues { nameOf(it.key) })
        assertEquals("My menu.pdf", nameOf(null, path = "x/My%20menu.pdf?v=a/b#p"))
        assertEquals("download.pdf", nameOf("inline", path = "", type = "application/PDF; a=b"))
    }

    @Test
    fun itIsOffWhereTheWebOrTheFilesAre() {
        for (group in listOf(Group.Browser, Group.Files)) {
            online()
            val hub = Hub(toolsOf(phone), phone.access, phone.shizuku, phone.clock) { setOf(group) }
            assertFalse(hub.descriptors.any { it.name == "file_download" })
            caller = DirectCaller(hub)
            refuses("file_download", "file_download", from("list"))
        }
    }
}
