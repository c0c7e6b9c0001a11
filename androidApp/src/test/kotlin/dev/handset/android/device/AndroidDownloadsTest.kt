package dev.handset.android.device

import dev.handset.contracts.DownloadContract
import dev.handset.provider.NetworkRoute
import dev.handset.tools.browser.HttpDownloads
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import mockwebserver3.Dispatcher
import mockwebserver3.MockResponse
import mockwebserver3.MockWebServer
import mockwebserver3.RecordedRequest
import mockwebserver3.SocketEffect
import okio.Buffer
import okio.GzipSink
import okio.IOException
import okio.buffer
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import java.net.InetAddress
import java.util.concurrent.TimeUnit
import kotlin.test.AfterTest
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.time.Duration.Companion.seconds

private val LOOPBACK = listOf("127.0.0.1")

@RunWith(RobolectricTestRunner::class)
class AndroidDownloadsTest : DownloadContract() {
    private val packed = Buffer().also { bytes ->
        GzipSink(bytes).buffer().use { it.writeUtf8("Sencha") }
    }.readByteString()
    private var route = NetworkRoute()

    private val server = MockWebServer().apply {
        dispatcher = object : Dispatcher() {
            override fun dispatch(request: RecordedRequest) = with(MockResponse.Builder()) {
                when (request.target) {
                    "/list" -> body("茶,1").addHeader("Content-Type", "text/csv")
                        .addHeader("Content-Disposition", "attachment; filename=list.csv")
                    "/old" -> code(302).addHeader("Location", "/list")
                    "/cut" -> body("a".repeat(1000)).onResponseBody(SocketEffect.ShutdownConnection)
                    "/slow" -> body("a").bodyDelay(1, TimeUnit.MINUTES)
                    "/a.txt", "/a.tar.gz" -> body(Buffer().write(packed)).addHeader("Content-Encoding", "gzip")
                    else -> code(404)
                }.build()
            }
        }
        start(InetAddress.getByName(LOOPBACK.single()), 0)
    }

    override val downloads = HttpDownloads({ route }, Dispatchers.IO) { error("The port looks nothing up by itself.") }
    override val site = "http://files.invalid:${server.port}"

    @AfterTest
    public override fun closeSite() = server.close()

    private fun bytesOf(url: String, addresses: List<String> = LOOPBACK) =
        runBlocking { downloads.get(url, addresses) { it.body.buffer().readByteString() } }

    @Test
    fun aBodyThatIsCutOffThrows() {
        assertFailsWith<IOException> { bytesOf("$site/cut") }
    }

    @Test
    fun aFileThatWasCompressedForTheWayIsUnpackedAndAnArchiveIsNot() {
        assertEquals("Sencha", bytesOf("$site/a.txt").utf8())
        assertEquals(packed, bytesOf("$site/a.tar.gz"))
    }

    @Test
    fun aHostThatIsANumberNeedsNoAddresses() =
        assertEquals("茶,1", bytesOf("http://127.0.0.1:${server.port}/list", addresses = emptyList()).utf8())

    @Test
    fun onlyHttpsGoesThroughTheProxy() {
        route = NetworkRoute(proxy = "http://127.0.0.1:${server.port}")
        assertEquals("茶,1", bytesOf("$site/list").utf8())
        assertEquals("GET /list HTTP/1.1", server.takeRequest().requestLine)
        assertFailsWith<IOException> { bytesOf("https://files.invalid:${server.port}/list") }
        assertEquals("CONNECT", server.takeRequest().method)
    }

    @Test
    fun cancellingEndsAReadThatWaits(): Unit = runBlocking {
        val isReading = CompletableDeferred<Unit>()
        val download = launch {
            downloads.get("$site/slow", LOOPBACK) {
                isReading.complete(Unit)
                it.body.buffer().readUtf8()
            }
        }
        isReading.await()
        withTimeout(20.seconds) { download.cancelAndJoin() }
    }
}
